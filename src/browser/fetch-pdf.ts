import { ClipError } from '../clip/failure.ts';
import { MAX_PDF_BYTES } from '../pdf/limits.ts';

/** The bytes of a PDF that the browser is showing, from its cache if they are there, with the user's cookies. */
export async function fetchPdf(url: string, credentials: RequestCredentials): Promise<Blob> {
  const response = await fetch(url, { cache: 'force-cache', credentials });
  // The reply to a form, or to a link that works once, is something else the second time.
  const isPdf = response.ok && !/html|json/.test(response.headers.get('content-type') ?? '');
  if (!isPdf || Number(response.headers.get('content-length')) > MAX_PDF_BYTES) {
    await response.body?.cancel();
    throw new ClipError(isPdf ? 'pdf-too-large' : 'pdf-unfetchable');
  }
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      if ((size += chunk.length) > MAX_PDF_BYTES) stream.terminate();
      else stream.enqueue(chunk);
    },
  });
  const content = await new Response(response.body?.pipeThrough(limit)).blob();
  if (size > MAX_PDF_BYTES) throw new ClipError('pdf-too-large');
  return content;
}
