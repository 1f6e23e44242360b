import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { ClipError } from '../clip/failure.ts';
import type { Gap, Reading } from '../clip/reading.ts';
import type { TreeElement } from '../clip/tree.ts';
import { composePages, composeTree } from './compose/compose-tree.ts';
import { findLayers } from './layer/find-layers.ts';
import { MAX_PDF_PAGES } from './limits.ts';
import { readMetadata } from './metadata.ts';
import { openPdf, type OpenOptions } from './open-pdf.ts';
import { formatPageRange, parsePageRange } from './page-range.ts';
import { readOverlays } from './paint/overlays.ts';
import { readPage, type ReadPage } from './read-page.ts';
import { assignRoles } from './roles/assign-roles.ts';
import { readOutline } from './roles/outline.ts';

export interface PdfOptions extends OpenOptions {
  /** A range as people type it, such as "1-3, 7" or "5-". */
  pages?: string;
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
}

export interface PdfResult {
  reading: Reading;
  /** The text with no layout: the baseline for savings. It includes concealed text, so is never copied. */
  plainText: string;
}

/** The longest that reading keeps the thread, in milliseconds, before it lets a message such as "cancel" in. */
const MAX_TURN = 50;
/** pdf.js keeps every font and object that it has parsed until it is told to forget them. */
const PAGES_PER_CLEANUP = 400;

/** Reads a PDF. Every failure that a file can cause is a ClipError. */
export async function readPdf(bytes: Uint8Array, options: PdfOptions): Promise<PdfResult> {
  const pdf = await openPdf(bytes, options);
  try {
    const pages = await readPages(pdf, options);
    const isWhole = pages.length === pdf.numPages;
    const gaps = textGapsOf(pages);
    if (!isWhole) gaps.unshift({ kind: 'page-range', pages: formatPageRange(pages.map((page) => page.number)) });

    const drawn = composeTree(pages, pdf.numPages > 1);
    const layers = await findLayers(pdf, pages, bytes, options.password);
    const tree =
      layers.length > 0 ? (await import('./layer/apply-layer.ts')).applyLayer(drawn, layers, pages, isWhole) : drawn;
    const metadata = await readMetadata(pdf).catch(() => ({}));
    return {
      reading: { kind: 'pdf', tree, metadata, gaps, pageCount: pdf.numPages },
      plainText: pages.map((page) => page.plainText).join('\n'),
    };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

/** What each page draws, as a tree of its own. Any layer is ignored, and a page that cannot be parsed fails the file. */
export async function readPdfByPage(bytes: Uint8Array, options: Omit<PdfOptions, 'pages'>): Promise<TreeElement[]> {
  const pdf = await openPdf(bytes, options);
  try {
    const pages = await readPages(pdf, options);
    if (pages.some((page) => page.content === 'damaged')) throw new ClipError('pdf-damaged');
    return composePages(pages);
  } finally {
    await pdf.loadingTask.destroy();
  }
}

async function readPages(
  pdf: PDFDocumentProxy,
  { pages: range = '', signal, onProgress }: PdfOptions,
): Promise<ReadPage[]> {
  if (pdf.numPages === 0) throw new ClipError('pdf-damaged');
  const numbers = parsePageRange(range, pdf.numPages);
  if (numbers.length > MAX_PDF_PAGES) throw new ClipError('pdf-too-large');
  const overlays = await readOverlays(pdf, numbers);
  const pages: ReadPage[] = [];
  let turnStart = performance.now();
  onProgress?.(0, numbers.length);
  for (const number of numbers) {
    // pdf.js on this same thread runs on promises alone, and would never let an event through.
    if (performance.now() - turnStart > MAX_TURN) {
      await new Promise((resolve) => setTimeout(resolve));
      turnStart = performance.now();
    }
    if (signal?.aborted) throw new ClipError('cancelled');
    pages.push(await readPage(pdf, number, overlays));
    if (pages.length % PAGES_PER_CLEANUP === 0) await pdf.cleanup();
    onProgress?.(pages.length, numbers.length);
  }
  requireText(pages);
  assignRoles(pages, await readOutline(pdf).catch(() => new Map<string, number>()));
  return pages;
}

function requireText(pages: ReadPage[]): void {
  const has = (content: ReadPage['content']): boolean => pages.some((page) => page.content === content);
  if (!has('text')) throw new ClipError(has('pictures') ? 'pdf-scanned' : has('damaged') ? 'pdf-damaged' : 'empty');
}

/** Names the pages that could not be read. A blank page loses nothing. */
function textGapsOf(pages: ReadPage[]): Gap[] {
  const unread = pages.filter(({ content }) => content === 'pictures' || content === 'damaged');
  return unread.length > 0
    ? [{ kind: 'pages-without-text', pages: formatPageRange(unread.map((page) => page.number)) }]
    : [];
}
