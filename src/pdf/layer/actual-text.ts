import {
  decodePDFRawStream,
  PDFArray,
  PDFDocument,
  PDFHexString,
  PDFRawStream,
  PDFString,
  type PDFPage,
} from '@cantoo/pdf-lib';

const KEY = /\/ActualText\s*(?:<([\da-f\s]*)>|\()/gi;
/** Shorter replacement text stands for a ligature or a hyphen. */
const MIN_LENGTH = 4;
const CHUNK = 8192;

/** The `ActualText` in the content of some pages, which pdf.js does not expose. */
export async function readActualText(bytes: Uint8Array, pageNumbers: number[], password = ''): Promise<string> {
  const pages = (await PDFDocument.load(bytes, { password, updateMetadata: false })).getPages();
  return pageNumbers
    .flatMap((number) => pages[number - 1] ?? [])
    .flatMap((page) => actualTextsIn(contentOf(page)))
    .filter((value) => value.length >= MIN_LENGTH)
    .join('\n\n');
}

/** One character for each byte. `TextDecoder` cannot do that: its Latin-1 is Windows-1252. */
function contentOf({ node }: PDFPage): string {
  const contents = node.Contents();
  const streams =
    contents instanceof PDFArray ? contents.asArray().map((part) => node.context.lookup(part)) : [contents];
  let content = '';
  for (const stream of streams) {
    if (!(stream instanceof PDFRawStream)) continue;
    const data = decodePDFRawStream(stream).decode();
    for (let start = 0; start < data.length; start += CHUNK)
      content += String.fromCharCode(...data.subarray(start, start + CHUNK));
  }
  return content;
}

function actualTextsIn(content: string): string[] {
  const texts: string[] = [];
  let end = 0;
  for (const { 0: key, 1: hex, index } of content.matchAll(KEY)) {
    if (index < end) continue;
    const start = index + key.length;
    if (hex === undefined) end = endOfLiteral(content, start);
    const value =
      hex === undefined ? PDFString.of(content.slice(start, end)) : PDFHexString.of(hex.replaceAll(/\s/g, ''));
    texts.push(value.decodeText());
  }
  return texts;
}

/** A literal string may hold balanced parentheses. */
function endOfLiteral(content: string, start: number): number {
  let depth = 1;
  for (let index = start; index < content.length; index++) {
    if (content[index] === '\\') index++;
    else if (content[index] === '(') depth++;
    else if (content[index] === ')' && --depth === 0) return index;
  }
  return content.length;
}
