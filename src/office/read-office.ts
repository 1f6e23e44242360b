import loadAnydoc, { type InitInput } from '@firecrawl/anydoc-wasm';
import { ClipError } from '../clip/failure.ts';
import { hasText } from '../clip/inspect.ts';
import type { Reading } from '../clip/reading.ts';
import { element, find } from '../clip/tree.ts';
import { modelOf } from './anydoc.ts';
import type { OfficeExtension } from './extensions.ts';
import type { Content } from './formats/content.ts';
import { readCsv } from './formats/csv.ts';
import { readDocx } from './formats/docx.ts';
import { readEpub } from './formats/epub.ts';
import { readPptx } from './formats/pptx.ts';
import { readXlsx } from './formats/xlsx.ts';
import { MAX_OFFICE_BYTES } from './limits.ts';
import { plainTextOf } from './words.ts';

export interface OfficeOptions {
  /** The address or the bytes of anydoc's WebAssembly, which is loaded once. Left out, it is fetched from beside anydoc. */
  wasm?: InitInput;
}

export interface OfficeReading {
  reading: Reading;
  /** What select-all would copy, which the savings are measured against. */
  plainText: string;
}

const READERS: Record<OfficeExtension, (bytes: Uint8Array) => Content> = {
  docx: readDocx,
  pptx: readPptx,
  xlsx: readXlsx,
  epub: readEpub,
  csv: readCsv,
};

/** The container of files with a password, and of the formats before 2007. */
const COMPOUND_FILE = 'd0cf11e0a1b11ae1';

export async function readOffice(
  bytes: Uint8Array,
  extension: OfficeExtension,
  { wasm }: OfficeOptions = {},
): Promise<OfficeReading> {
  if (bytes.length > MAX_OFFICE_BYTES) throw new ClipError('file-too-large');
  if (bytes.length === 0) throw new ClipError('empty');
  await loadAnydoc({ module_or_path: wasm });
  const { blocks, metadata = {}, ...pages } = contentOf(bytes, extension);
  const tree = element('div', blocks);
  if (!hasText(tree) && !find(tree, ({ properties }) => Boolean(properties.alt))) throw new ClipError('empty');
  return { reading: { kind: 'office', tree, metadata, gaps: [], ...pages }, plainText: plainTextOf(tree) };
}

function contentOf(bytes: Uint8Array, extension: OfficeExtension): Content {
  try {
    // anydoc can tell whether such a file has a password, and throws if so.
    if (bytes.subarray(0, 8).toHex() === COMPOUND_FILE) modelOf(bytes, 'docx');
    return READERS[extension](bytes);
  } catch (error) {
    if (error instanceof ClipError) throw error;
    // The ZIP, the XML and the text each have their own kind of error for bytes that they cannot read.
    throw new ClipError('file-damaged', error instanceof Error ? error.message : undefined);
  }
}
