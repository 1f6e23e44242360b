/** What a page declares about itself, as it declares it. */
export interface Head {
  url: string;
  title: string;
  /** The first content for each name or property, with the name in lower case. */
  meta: Record<string, string>;
  jsonLd: string[];
  /** What marked-up bylines in the page say. */
  author?: string;
  published?: string;
}

const MAX_JSON_LD_LENGTH = 200_000;

export function readHead(document: Document): Head {
  const meta: Record<string, string> = {};
  for (const tag of document.querySelectorAll('meta[content]')) {
    const name = tag.getAttribute('property') ?? tag.getAttribute('name') ?? tag.getAttribute('itemprop');
    if (name) meta[name.toLowerCase()] ??= tag.getAttribute('content')?.slice(0, 1000) ?? '';
  }
  const byline = document.querySelector<HTMLElement>(
    '[rel~=author]:not(link), [itemprop=author] [itemprop=name]:not(meta), .byline .author',
  );
  const date = document.querySelector(
    'time[itemprop=datePublished], time[pubdate], time.published, article header time, .byline time',
  );
  return {
    url: document.URL,
    title: document.title,
    meta,
    jsonLd: [...document.querySelectorAll('script[type="application/ld+json"]')]
      .map(({ textContent }) => textContent)
      .filter(({ length }) => length <= MAX_JSON_LD_LENGTH),
    author: byline?.checkVisibility() ? byline.innerText : undefined,
    published: date?.getAttribute('datetime') ?? undefined,
  };
}
