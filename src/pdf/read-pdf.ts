import type { Reading } from '../clip/reading.ts';
import { element, text } from '../clip/tree.ts';
import { openPdf, type OpenOptions } from './open-pdf.ts';
import { parsePageRange } from './page-range.ts';

export interface PdfOptions extends OpenOptions {
  pages?: string;
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
}

export async function readPdf(
  bytes: Uint8Array,
  options: PdfOptions,
): Promise<{ reading: Reading; plainText: string }> {
  const pdf = await openPdf(bytes, options);
  try {
    const texts: string[] = [];
    for (const number of parsePageRange(options.pages ?? '', pdf.numPages)) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      texts.push(items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join(''));
    }
    const tree = element(
      'div',
      texts.map((value) => element('p', [text(value)])),
    );
    return {
      reading: { kind: 'pdf', tree, metadata: {}, gaps: [], pageCount: pdf.numPages },
      plainText: texts.join('\n'),
    };
  } finally {
    await pdf.loadingTask.destroy();
  }
}
