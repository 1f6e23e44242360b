import { AnnotationType, type PDFDocumentProxy, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Annotation } from './annotations.ts';

/** pdf.js looks up all the pages of one request at once, each with its own copy of the page tree. */
const PAGES_PER_BATCH = 100;

/** What a document lays over the content of its pages. */
export interface Overlays {
  annotationsOf(page: PDFPageProxy): Promise<Annotation[]>;
  isSwitchedOn(optionalContent: unknown): boolean;
}

/**
 * Asking a page for its annotations makes pdf.js parse it again to find the text under each link. Asking the document
 * does not, but fails as a whole if one page is damaged.
 */
export async function readOverlays(pdf: PDFDocumentProxy, pageNumbers: number[]): Promise<Overlays> {
  const found = await annotationsOn(pdf, pageNumbers).catch(() => undefined);
  const byPage = found && Map.groupBy(found.filter(isAnnotation), (annotation) => annotation.pageIndex + 1);
  const layers = await pdf.getOptionalContentConfig();
  return {
    annotationsOf: async (page) => (byPage ? (byPage.get(page.pageNumber) ?? []) : page.getAnnotations()),
    isSwitchedOn: (group) => Boolean(layers.isVisible(group)),
  };
}

async function annotationsOn(pdf: PDFDocumentProxy, pageNumbers: number[]): Promise<object[]> {
  const batches: object[][] = [];
  for (let start = 0; start < pageNumbers.length; start += PAGES_PER_BATCH) {
    const skipped = new Set(Array.from({ length: pdf.numPages }).keys());
    for (const number of pageNumbers.slice(start, start + PAGES_PER_BATCH)) skipped.delete(number - 1);
    batches.push(
      (await pdf.getAnnotationsByType(new Set([AnnotationType.LINK, AnnotationType.WIDGET]), skipped)) ?? [],
    );
  }
  return batches.flat();
}

const isAnnotation = (data: object): data is Annotation & { pageIndex: number } =>
  'rect' in data && 'pageIndex' in data;
