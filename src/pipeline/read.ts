import { proxy } from 'comlink';
import { sourceAddress } from '../clip/address.ts';
import { ClipError } from '../clip/failure.ts';
import type { Reading } from '../clip/reading.ts';
import { readPage } from '../page/read-page.ts';
import { parseSnapshot } from '../page/snapshot/parse.ts';
import { MAX_PDF_BYTES } from '../pdf/limits.ts';
import { decodeText } from '../text/decode-text.ts';
import { readText } from '../text/read-text.ts';
import { sampleOf } from '../tokens/sample.ts';
import type { Baseline } from '../tokens/savings.ts';
import type { Capture } from './capture.ts';
import { officeWorker, pdfWorkers } from './workers/workers.ts';

/** What the user can say about a PDF. */
export interface PdfRequest {
  pages?: string;
  password?: string;
}

export interface ReadOptions extends PdfRequest {
  signal: AbortSignal;
  onProgress?: (done: number, total: number) => void;
}

export interface Read {
  reading: Reading;
  /** Absent for a page, whose baselines are taken from its tab after the copy. */
  baselines?: Baseline[];
}

/** Hands a capture to the reader for its kind. */
export async function read(capture: Capture, { signal, onProgress, pages, password }: ReadOptions): Promise<Read> {
  const { content } = capture;
  const url = sourceAddress(capture.url);
  if (capture.kind === 'page') {
    const reading = await readPage(parseSnapshot(await content.text()));
    return { reading: { ...reading, metadata: { ...reading.metadata, url } } };
  }
  if (capture.kind === 'text') {
    const text = await decodeText(content);
    return { reading: readText(text, { url }), baselines: [{ kind: 'plain-text', sample: sampleOf(text) }] };
  }

  if (capture.kind === 'pdf' && content.size > MAX_PDF_BYTES) throw new ClipError('pdf-too-large');
  const report = proxy((done: number, total: number) => onProgress?.(done, total));
  const { reading, plainText } = await (capture.kind === 'office'
    ? officeWorker.run((api) => api.read(content, capture.extension), signal)
    : pdfWorkers.run((api) => api.read(content, { pages, password }, report), signal));
  return {
    reading: { ...reading, metadata: { ...reading.metadata, url } },
    baselines: [{ kind: 'plain-text', sample: sampleOf(plainText) }],
  };
}
