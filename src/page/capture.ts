import { ClipError } from '../clip/failure.ts';
import { embeddedPdf } from './embedded-pdf.ts';
import type { ShadowOpener } from './snapshot/flat-tree.ts';
import { takeSnapshot } from './snapshot/snapshot.ts';

/** What a document holds. A PDF's bytes are still to be fetched. */
export type PageCapture = { url: string } & (
  | { kind: 'page'; content: Blob; ruleMissed: boolean }
  | { kind: 'text'; content: Blob }
  | { kind: 'pdf' }
);

const TEXT_TYPE = /^text\/(?!html$|xml$)|^application\/(?:[\w.-]+\+)?(?:json|x-ndjson|javascript)$/;

export function capturePage(
  document: Document,
  { keep, drop }: Record<'keep' | 'drop', readonly string[]>,
  openShadow?: ShadowOpener,
): { capture: PageCapture; elements: Element[] } {
  const { URL: url, contentType } = document;
  const pdf = contentType === 'application/pdf' ? url : embeddedPdf(document);
  if (pdf) return { capture: { kind: 'pdf', url: pdf }, elements: [] };
  if (/^(?:image\/(?!svg)|video\/|audio\/)/.test(contentType)) throw new ClipError('empty');
  // The browser shows such a file in a `pre`, beside any controls of its own.
  const text = TEXT_TYPE.test(contentType) ? document.querySelector('pre')?.textContent : undefined;
  if (text !== undefined) return { capture: { kind: 'text', url, content: new Blob([text]) }, elements: [] };

  const matching = (selectors: readonly string[]): Element[] =>
    selectors.flatMap((selector) => [...document.querySelectorAll(selector)]);
  const [kept, dropped] = [matching(keep).filter((element) => element.checkVisibility()), matching(drop)];
  const ruleMissed = keep.length > 0 ? kept.length === 0 : drop.length > 0 && dropped.length === 0;
  const rules = new Map<Element, 'keep' | 'drop'>();
  for (const element of kept) rules.set(element, 'keep');
  for (const element of dropped) rules.set(element, 'drop');
  const { snapshot, elements } = takeSnapshot(document, { openShadow, rules });
  return { capture: { kind: 'page', url, ruleMissed, content: new Blob([JSON.stringify(snapshot)]) }, elements };
}
