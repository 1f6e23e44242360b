import type { ConvertOptions } from '../clip/clip.ts';
import { ClipError, toFailure } from '../clip/failure.ts';
import { isTag } from '../clip/inspect.ts';
import { element, type TreeElement } from '../clip/tree.ts';
import { writeMarkdown } from '../markdown/write.ts';
import { failAsDamaged, openWritable } from '../pdf/adaptive/open-writable.ts';
import { writeLayer } from '../pdf/adaptive/write-layer.ts';
import { readPdfByPage, type PdfOptions } from '../pdf/read-pdf.ts';
import { convert } from './convert.ts';

export interface AdaptivePdfOptions extends Pick<PdfOptions, 'cMapUrl' | 'signal' | 'onProgress'> {
  convert: ConvertOptions;
}

/** A new PDF that people see as it was, and that extractors read as Pith's Markdown. */
export async function makeAdaptivePdf(bytes: Uint8Array, options: AdaptivePdfOptions): Promise<Uint8Array> {
  const { cMapUrl, signal, onProgress } = options;
  const pdf = await openWritable(bytes);
  const pages = await readPdfByPage(bytes, { cMapUrl, signal, onProgress });
  const layer = pages.map((page) => markdownOfPage(page, options.convert));
  const written = await writeLayer(pdf, layer).catch(failAsDamaged);
  if (signal?.aborted) throw new ClipError('cancelled');
  return written;
}

/** A layer must have the words that its page shows, so options that add words or leave out tables do not apply. */
function markdownOfPage(tree: TreeElement, options: ConvertOptions): string {
  const faithful: ConvertOptions = { ...options, scope: 'page', tables: 'grid', restored: [] };
  try {
    return convert({ kind: 'pdf', tree, metadata: {}, gaps: [] }, faithful).markdown;
  } catch (error) {
    if (toFailure(error).code !== 'empty') throw error;
    const marks = tree.children.filter((node) => isTag(node, 'page-break'));
    return writeMarkdown(element('div', marks), faithful);
  }
}
