import {
  decodePDFRawStream,
  PDFArray,
  PDFInvalidObject,
  PDFName,
  PDFRawStream,
  type PDFPageLeaf,
} from '@cantoo/pdf-lib';

const CHUNK = 8192;

/** The streams that draw a page. They are one program, which may be cut between any two tokens. */
export function contentStreamsOf(page: PDFPageLeaf): PDFRawStream[] {
  const contents = page.Contents();
  const parts = contents instanceof PDFArray ? contents.asArray().map((part) => page.context.lookup(part)) : [contents];
  if (parts.some((part) => part instanceof PDFInvalidObject)) throw new Error("A page's content cannot be parsed.");
  return parts.filter((part) => part instanceof PDFRawStream);
}

export function decodeContent(streams: PDFRawStream[]): string {
  // pdf-lib ignores predictors, and what it decodes without them would be written back as noise.
  if (streams.some(hasPredictor)) throw new Error('Content is compressed with a predictor.');
  return streams.map((stream) => toByteString(decodePDFRawStream(stream).decode())).join('\n');
}

function hasPredictor({ dict }: PDFRawStream): boolean {
  return /\/Predictor (?!1\b)/.test(dict.lookup(PDFName.of('DecodeParms'))?.toString() ?? '');
}

/** One character for each byte. `TextDecoder` cannot do that: its Latin-1 is Windows-1252. */
function toByteString(bytes: Uint8Array): string {
  let value = '';
  for (let start = 0; start < bytes.length; start += CHUNK)
    value += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + CHUNK));
  return value;
}
