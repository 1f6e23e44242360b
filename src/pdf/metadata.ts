import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Metadata } from '../clip/reading.ts';

/** What programs fill in when the author has not: a file's name, a placeholder, an account. */
const DEFAULT_TITLE =
  /^(?:untitled|microsoft \w+ - |(?:powerpoint )?presentation\d*$|(?:document|slide) ?\d*$)|\.[a-z]{3,4}$|^\S*[_\\]\S*$|^\P{L}*$/iu;
const DEFAULT_AUTHOR = /^(?:unknown|anonymous|admin(?:istrator)?|owner|author|(?:\w+ )*user|\P{L}*)$/iu;

/** The title and the author. A file's dates say when it was saved, not when it was published, so they are left out. */
export async function readMetadata(pdf: PDFDocumentProxy): Promise<Metadata> {
  const { info } = await pdf.getMetadata();
  const [title, author] = [textAt(info, 'Title'), textAt(info, 'Author')];
  return { ...(!DEFAULT_TITLE.test(title) && { title }), ...(!DEFAULT_AUTHOR.test(author) && { author }) };
}

function textAt(info: object, key: string): string {
  const value: unknown = Reflect.get(info, key);
  return typeof value === 'string' ? value.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim() : '';
}
