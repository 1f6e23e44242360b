const SAFE_PROTOCOLS = new Set(['http:', 'https:', 'mailto:', 'tel:', 'ftp:']);

const TRACKING_PARAMETER =
  /^(?:utm_\w+|(?:fb|g|d|y|ms|tw|tt|msc)cl(?:id|kid)|[gw]braid|gclsrc|gad_\w+|srsltid|igsh(?:id)?|mc_[ce]id|_ga|_gl|_hs(?:enc|mi)|__hs\w+|hsctatracking|mkt_tok|li_fat_id|oly_\w+|vero_\w+|[mp][tk]m?_(?:campaign|source|medium|kwd)|ref_(?:src|url)?|p[df]_rd_\w+|spm|vd_source|share_source|trk|trackingid|s_kwcid|__cft__.*|__tn__)$/i;

// A page token only says where a list resumes, and without it the link leads elsewhere.
const SECRET_PARAMETER =
  /^(?!.*(?:page|next|continuation)[-_]?token$)(?:.*(?:token|secret|password|signature|credential|api[-_]?key|access[-_]?key(?:[-_]?id)?|session[-_]?(?:id|key))|auth(?:key|orization)?|pwd|passwd|jwt|otp|sig|hmac|sesskey|phpsessid|_wpnonce|saml(?:response|request)|x-(?:amz|goog)-.+)$/i;

/** These names often carry harmless values, such as `code=FR`, so only a long random value counts as a secret. */
const AMBIGUOUS_SECRET = /^(?:code|key|sid|session|ticket|state)=(?=[^&]*\d)[\w%.~+/=-]{20,}$/i;

/**
 * An address that is safe to pass on: without credentials, tracking parameters or access tokens. Undefined for one that
 * runs code, holds data or leads nowhere outside this machine.
 */
export function cleanAddress(address: string): string | undefined {
  const url = URL.parse(address);
  if (!url || !SAFE_PROTOCOLS.has(url.protocol)) return undefined;
  if (url.username || url.password) url.username = url.password = '';
  if (url.pathname.includes(';')) url.pathname = url.pathname.replace(/;jsessionid=[^/;]*/i, '');
  if (url.search) url.search = withoutPrivateParameters(url.search.slice(1));
  // OAuth puts its tokens in the fragment, and single-page apps put a whole address there.
  if (url.hash.includes('=')) {
    const start = url.hash.indexOf('?') + 1 || 1;
    url.hash = (url.hash.slice(1, start) + withoutPrivateParameters(url.hash.slice(start))).replace(/\?$/, '');
  }
  return withReadableLetters(url.href);
}

/** How a source is named in a copy. Of a local file, only the name is given away. */
export function sourceAddress(address: string): string | undefined {
  const url = URL.parse(address);
  if (url?.protocol !== 'file:') return cleanAddress(address);
  return decodePercent(url.pathname.slice(url.pathname.lastIndexOf('/') + 1)) || undefined;
}

export function decodePercent(value: string): string {
  return value.replaceAll(/(?:%[\da-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.fromHex(run.replaceAll('%', ''))),
  );
}

// URLSearchParams would encode the parameters that stay differently.
function withoutPrivateParameters(query: string): string {
  return query
    .split('&')
    .filter((pair) => {
      const [name = ''] = pair.split('=', 1);
      return !TRACKING_PARAMETER.test(name) && !SECRET_PARAMETER.test(name) && !AMBIGUOUS_SECRET.test(pair);
    })
    .join('&');
}

/** A percent-encoded Chinese letter costs six times the tokens of the letter. */
function withReadableLetters(address: string): string {
  return address.replaceAll(/(?:%[89a-f][\da-f])+/gi, (run) => {
    const letters = decodePercent(run);
    return /[^\p{L}\p{N}]|\p{Default_Ignorable_Code_Point}/u.test(letters) ? run : letters;
  });
}
