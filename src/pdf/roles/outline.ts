import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** The depth of each bookmark, from 1, by the key of its title. */
export type Outline = ReadonlyMap<string, number>;

interface Bookmark {
  title: string;
  items: Bookmark[];
}

/** Bookmarks often leave out the section's number, and differ in case and spacing. */
export function keyOfTitle(title: string): string {
  return title
    .replace(/^\s*(?:\d+|[A-Z](?=\.))[\d.]*\s/, '')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]+/gu, '');
}

export async function readOutline(pdf: PDFDocumentProxy): Promise<Outline> {
  const outline = new Map<string, number>();
  let bookmarks: Bookmark[] = (await pdf.getOutline()) ?? [];
  for (let depth = 1; bookmarks.length > 0; depth++) {
    for (const { title } of bookmarks) outline.getOrInsert(keyOfTitle(title), depth);
    bookmarks = bookmarks.flatMap((bookmark) => bookmark.items);
  }
  outline.delete('');
  return outline;
}
