import { isTag } from './snapshot/flat-tree.ts';

/** A wrapper has a toolbar or a heading at most. With more text than this, the page is worth reading for itself. */
const MAX_WRAPPER_TEXT = 600;

/** The address of the PDF that a page is only a wrapper around. */
export function embeddedPdf(document: Document): string | undefined {
  for (const embed of document.querySelectorAll('embed, object, iframe')) {
    // The size comes first, because to look into a frame makes the browser set up a script context there.
    const { width, height } = embed.getBoundingClientRect();
    if (width * height < innerWidth * innerHeight * 0.2) continue;
    const source = embed.getAttribute('src') ?? embed.getAttribute('data');
    const url = source ? URL.parse(source, document.baseURI) : null;
    const shown = isTag(embed, 'iframe') ? embed.contentDocument : null;
    const isPdf =
      [embed.getAttribute('type'), shown?.contentType].includes('application/pdf') ||
      /\.pdf$/i.test(url?.pathname ?? '');
    if (!url || !isPdf || !/^(?:https?|blob|file|data):$/.test(url.protocol)) continue;
    if (document.body.innerText.length <= MAX_WRAPPER_TEXT) return url.href;
  }
  return undefined;
}
