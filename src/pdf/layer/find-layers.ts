import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { ReadPage } from '../read-page.ts';
import { ATTACHMENT_NAMES } from './names.ts';

/** The distinct Markdown texts that an adaptive PDF carries. A layer that cannot be read is no layer. */
export async function findLayers(
  pdf: PDFDocumentProxy,
  pages: ReadPage[],
  bytes: Uint8Array,
  password?: string,
): Promise<string[]> {
  const layers = [
    await layerInContent(pages, bytes, password).catch(() => ''),
    // An element that spans pages is in the tree of each.
    [...new Set(pages.flatMap((page) => page.layer ?? []))].join('\n\n'),
    await attachedLayer(pdf).catch(() => ''),
  ];
  return [...new Set(layers.map((layer) => layer.trim()))].filter(Boolean);
}

async function layerInContent(pages: ReadPage[], bytes: Uint8Array, password?: string): Promise<string> {
  const numbers = pages.filter((page) => page.carrier).map((page) => page.number);
  if (numbers.length === 0) return '';
  const { readActualText } = await import('./actual-text.ts');
  return readActualText(bytes, numbers, password);
}

async function attachedLayer(pdf: PDFDocumentProxy): Promise<string> {
  for (const [key, { filename }] of (await pdf.getAttachments()) ?? []) {
    if (!ATTACHMENT_NAMES.has(key) && !ATTACHMENT_NAMES.has(filename)) continue;
    const content = await pdf.getAttachmentContent(key);
    if (content) return new TextDecoder().decode(content);
  }
  return '';
}
