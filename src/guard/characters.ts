export interface Stripped {
  text: string;
  /** The messages that the removed characters spell, if any. */
  payloads: string[];
}

/** Characters that paint nothing. Tab, line feed and carriage return are white space, so they are not among them. */
const UNSEEN = String.raw`[[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Noncharacter_Code_Point}\uFFF9-\uFFFB]--[\t\n\r]]`;
const UNSEEN_RUN = new RegExp(`${UNSEEN}+`, 'gv');

/** A superset of UNSEEN in plain code units, which is several times quicker to rule out. */
const SUSPECT =
  // oxlint-disable-next-line no-control-regex, no-misleading-character-class -- finding these characters is the point
  /[\0-\b\v\f\x0E-\x1F\x7F-\x9F\xAD\u034F\u061C\u115F\u1160\u17B4\u17B5\u180B-\u180F\u200B-\u200F\u202A-\u202E\u2060-\u206F\u3164\uFDD0-\uFDEF\uFE00-\uFE0F\uFEFF\uFFA0\uFFF0-\uFFFF\uD82F\uD834\uD83F-\uDBFF]/;

const RIGHT_TO_LEFT = /[\u05D0-\u08FF\uFB1D-\uFDCF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

/** Arabic to Sinhala, Tibetan, Myanmar, Khmer and Mongolian: the scripts whose spelling depends on joiners. */
const JOINING_SCRIPT = String.raw`[\u0600-\u0DFF\u0F00-\u109F\u1780-\u18AF\uFB50-\uFDFF\uFE70-\uFEFC]`;
const EMOJI = String.raw`[\p{Extended_Pictographic}\p{Emoji_Modifier}]`;

function asTags(ascii: string): string {
  return ascii.replace(/./g, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0)));
}

/** Matches, at the start of a run, the part of it that the visible character before it needs. */
const NEEDED = new RegExp(
  [
    // Only these three flags are drawn; any other tag sequence shows as a plain black flag and could carry anything.
    String.raw`(?<=\u{1F3F4})(?:${['gbeng', 'gbsct', 'gbwls'].map(asTags).join('|')})\u{E007F}`,
    String.raw`(?<=${EMOJI})\uFE0F?\u200D(?=${EMOJI})`,
    String.raw`(?:(?<=${EMOJI})[\uFE0E\uFE0F]|(?<=[#*\d])\uFE0F(?=\u20E3))`,
    String.raw`(?<=\p{Ideographic})[\uFE00-\uFE02\u{E0100}-\u{E011F}](?!\p{Variation_Selector})`,
    String.raw`(?<=[\p{Sm}\p{sc=Myanmar}\p{sc=Phags_Pa}])(?<!\p{ASCII})\uFE00(?!\p{Variation_Selector})`,
    String.raw`(?<=\p{sc=Mongolian})[\u180B-\u180F]{1,2}(?![\u180B-\u180F])`,
    String.raw`(?<=${JOINING_SCRIPT})[\u200C\u200D]{1,2}(?![\u200B-\u200D])|[\u200C\u200D](?=${JOINING_SCRIPT})`,
    // Thai, Lao, Myanmar and Khmer mark the ends of words with a zero-width space.
    String.raw`(?<=[\u0E00-\u0EFF\u1000-\u109F\u1780-\u17FF])\u200B(?![\u200B-\u200D])`,
  ].join('|'),
  'uy',
);

/** Marks, embeddings and isolates order mixed text. Overrides are left out: they show letters in a false order. */
const DIRECTION_MARKS = /^[\u061C\u200E\u200F\u202A-\u202C\u2066-\u2069]{1,3}$/;
const OVERRIDDEN = /\u202E([^\u202C\u202E\n]+)/g;
const BREAKS = /[\v\f\x85]/;

/** Fewer characters than this are an accident of editing, not a message. */
const SHORTEST_PAYLOAD = 4;

/** Removes the characters that a model would read but a person cannot see, and decodes what they carry. */
export function stripUnseen(text: string): Stripped {
  if (!SUSPECT.test(text)) return { text, payloads: [] };

  const keepsDirection = RIGHT_TO_LEFT.test(text) && !/[\u202D\u202E]/.test(text);
  let removed = '';
  const stripped = text.replace(UNSEEN_RUN, (run: string, start: number) => {
    if (keepsDirection && DIRECTION_MARKS.test(run)) return run;
    NEEDED.lastIndex = start;
    const needed = NEEDED.exec(text)?.[0] ?? '';
    removed += run.slice(needed.length);
    return BREAKS.test(run) ? `${needed}\n` : needed;
  });

  // The removed characters are read as one stream, so that a message spread thinly over the text is still found.
  const payloads = [readTags(removed), readSelectors(removed), readBinary(removed), readOverridden(text)];
  return { text: stripped, payloads: payloads.filter((payload) => payload.trim().length >= SHORTEST_PAYLOAD) };
}

/** Tag characters mirror ASCII. */
function readTags(removed: string): string {
  let message = '';
  for (const character of removed) {
    const code = (character.codePointAt(0) ?? 0) - 0xe0000;
    if (code >= 0x20 && code < 0x7f) message += String.fromCharCode(code);
  }
  return message;
}

/** There are 256 variation selectors, so each can stand for a byte. */
function readSelectors(removed: string): string {
  const bytes: number[] = [];
  for (const character of removed) {
    const code = character.codePointAt(0) ?? 0;
    if (code >= 0xfe00 && code <= 0xfe0f) bytes.push(code - 0xfe00);
    else if (code >= 0xe0100 && code <= 0xe01ef) bytes.push(code - 0xe0100 + 16);
  }
  return readableText(bytes);
}

/** The two commonest zero-width characters are taken for the bits, either way round; any others for separators. */
function readBinary(removed: string): string {
  const symbols = removed.match(/[\u180E\u200B-\u200F\u2060-\u2064\uFEFF]/g) ?? [];
  const [first, second] = Map.groupBy(symbols, (symbol) => symbol)
    .values()
    .toArray()
    .toSorted((a, b) => b.length - a.length)
    .map(([symbol]) => symbol);
  if (second === undefined) return '';

  const bits = symbols.filter((symbol) => symbol === first || symbol === second);
  const read = (one: string | undefined): string => {
    const bytes = Array.from({ length: bits.length >> 3 }, (_, i) =>
      bits.slice(i * 8, i * 8 + 8).reduce((byte, bit) => byte * 2 + Number(bit === one), 0),
    );
    return readableText(bytes);
  };
  return read(second) || read(first);
}

/** A right-to-left override shows its text backwards, so the order on the screen is a second message. */
function readOverridden(text: string): string {
  return Array.from(text.matchAll(OVERRIDDEN), ([, stored = '']) =>
    Array.from(stored.replace(UNSEEN_RUN, '')).toReversed().join(''),
  ).join(' ');
}

/** The bytes as UTF-8, or nothing if more than a tenth of the result is noise. */
function readableText(bytes: ArrayLike<number>): string {
  const decoded = new TextDecoder().decode(Uint8Array.from(bytes));
  const readable = decoded.replace(UNSEEN_RUN, '').replaceAll('\uFFFD', '');
  return readable.length >= decoded.length * 0.9 ? readable : '';
}
