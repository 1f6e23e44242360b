import { type Document, type Format, toDocument } from '@firecrawl/anydoc-wasm';
import { ClipError, type FailureCode } from '../clip/failure.ts';

const FAILURES = new Map<unknown, FailureCode>([
  ['encrypted', 'file-encrypted'],
  ['resourceLimit', 'file-too-large'],
]);

/** anydoc's model of a file. The WebAssembly must have been loaded. */
export function modelOf(bytes: Uint8Array, format: Format): Document {
  try {
    return toDocument(bytes, format);
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new ClipError(FAILURES.get(error.code) ?? 'file-damaged', error.message);
  }
}
