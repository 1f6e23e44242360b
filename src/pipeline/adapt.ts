import type { ConvertOptions } from '../clip/clip.ts';
import { pdfWorkers } from './workers/workers.ts';

export const ADAPTIVE_EXTENSION = 'adaptive.pdf';

/** A copy of a PDF that extractors read as Markdown. */
export async function adaptivePdfOf(content: Blob, options: ConvertOptions, signal?: AbortSignal): Promise<Blob> {
  const bytes = await pdfWorkers.run((api) => api.adapt(content, options), signal);
  return new Blob([new Uint8Array(bytes)], { type: 'application/pdf' });
}
