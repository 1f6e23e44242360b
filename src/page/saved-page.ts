import { decodePercent } from '../clip/address.ts';
import { ClipError } from '../clip/failure.ts';

export interface SavedPage extends Disposable {
  document: Document;
  html: string;
  /** The address that it was saved from, if that is known. */
  url: string | undefined;
  /** Whether any of its style sheets is missing. */
  unstyled: boolean;
}

interface Options {
  url?: string;
  beside?: (path: string) => Promise<string | undefined>;
}

/** The size of the window that a saved page is laid out in. */
const FRAME_STYLE = 'position: fixed; left: -2000px; top: 0; width: 1280px; height: 800px; border: 0';

/** Lays a saved page out with no scripts and no network, so that the same reader and guard can see it. */
export async function renderSavedPage(content: Blob, { url: given, beside }: Options): Promise<SavedPage> {
  const source = await parse(content);
  const doctype = source.compatMode === 'CSS1Compat' ? '<!doctype html>' : '';
  const html = doctype + source.documentElement.outerHTML;
  const url = given ?? savedFrom(source);

  let unstyled = [...source.querySelectorAll('style')].some(({ textContent }) => textContent.includes('@import'));
  for (const link of source.querySelectorAll<HTMLLinkElement>(
    'link[rel~=stylesheet i]:not([rel~=alternate i], [href^="data:"])',
  )) {
    const path = decodePercent(link.getAttribute('href') ?? '').replace(/[?#].*/s, '');
    const css = /^(?:[a-z]+:|\/)/i.test(path) ? undefined : await beside?.(path);
    unstyled ||= css === undefined && !path.includes('//fonts.');
    link.replaceWith(
      Object.assign(source.createElement('style'), {
        media: link.media,
        textContent: css?.replaceAll('</', '<\\/') ?? '',
      }),
    );
  }
  // The extension's security policy stops every request. It does not govern hints to connect, so those are removed.
  for (const node of source.querySelectorAll('link:not([href^="data:"]), meta[http-equiv], script[src]')) node.remove();
  if (url && !source.querySelector('base[href^=http]'))
    source.head.prepend(Object.assign(source.createElement('base'), { href: url }));

  const frame = Object.assign(document.createElement('iframe'), {
    inert: true,
    srcdoc: doctype + source.documentElement.outerHTML,
  });
  frame.sandbox.add('allow-same-origin');
  frame.style.cssText = FRAME_STYLE;
  await new Promise((resolve) => {
    frame.addEventListener('load', resolve, { once: true });
    document.body.append(frame);
  });
  return { document: frame.contentDocument ?? source, html, url, unstyled, [Symbol.dispose]: () => frame.remove() };
}

/** Unlike DOMParser, this takes bytes, and reads them in the encoding that the page declares. */
async function parse(content: Blob): Promise<Document> {
  const address = URL.createObjectURL(content.slice(0, undefined, 'text/html'));
  const request = Object.assign(new XMLHttpRequest(), { responseType: 'document' });
  await new Promise((resolve) => {
    request.addEventListener('loadend', resolve);
    request.open('GET', address);
    request.send();
  });
  URL.revokeObjectURL(address);
  if (!request.responseXML) throw new ClipError(content.size === 0 ? 'empty' : 'file-damaged');
  return request.responseXML;
}

/** Browsers note the address in a comment when they save a page. */
function savedFrom(source: Document): string | undefined {
  const comments = [...source.childNodes, ...source.documentElement.childNodes].filter(
    (node) => node instanceof Comment,
  );
  const noted = comments.map(({ data }) => /url(?:=\(\d+\)|: )(https?:\/\/\S+)/.exec(data)?.[1]).find(Boolean);
  return noted ?? source.querySelector('link[rel=canonical][href^=http]')?.getAttribute('href') ?? undefined;
}
