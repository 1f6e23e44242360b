import { ParseSpeeds, PDFDocument, PDFHexString, PDFString } from '@cantoo/pdf-lib';
import { contentStreamsOf, decodeContent } from './content.ts';
import { ACTUAL_TEXT, marksOf, type Mark } from './marked-content.ts';

/** Shorter replacement text stands for a ligature or a hyphen. */
const MIN_LENGTH = 4;

/** The `ActualText` in the content of some pages, which pdf.js does not expose. */
export async function readActualText(bytes: Uint8Array, pageNumbers: number[], password = ''): Promise<string> {
  const pdf = await PDFDocument.load(bytes, { password, updateMetadata: false, parseSpeed: ParseSpeeds.Fast });
  const pages = pdf.getPages();
  return pageNumbers
    .flatMap((number) => pages[number - 1] ?? [])
    .flatMap(({ node }) =>
      Array.from(marksOf(decodeContent(contentStreamsOf(node))), (mark) => actualTextOf(mark) ?? ''),
    )
    .filter((value) => value.length >= MIN_LENGTH)
    .join('\n\n');
}

export function actualTextOf(mark: Mark): string | undefined {
  const value = mark.kind === 'open' ? mark.properties?.get(ACTUAL_TEXT) : undefined;
  return value instanceof PDFString || value instanceof PDFHexString ? value.decodeText() : undefined;
}
