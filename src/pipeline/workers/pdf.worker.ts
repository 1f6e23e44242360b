import { expose } from 'comlink';
// oxlint-disable-next-line import/no-unassigned-import -- once loaded here, pdf.js uses it and starts no second worker
import 'pdfjs-dist/legacy/build/pdf.worker.mjs';
import type { ConvertOptions } from '../../clip/clip.ts';
import { attempt } from '../../clip/failure.ts';
import { type PdfOptions, readPdf } from '../../pdf/read-pdf.ts';

const cMapUrl = `${location.origin}/cmaps/`;

const api = {
  read: (content: Blob, options: Pick<PdfOptions, 'pages' | 'password'>, onProgress: PdfOptions['onProgress']) =>
    attempt(async () => readPdf(await content.bytes(), { ...options, cMapUrl, onProgress })),
  adapt: (content: Blob, convert: ConvertOptions) =>
    attempt(async () => {
      const { makeAdaptivePdf } = await import('../adaptive-pdf.ts');
      return makeAdaptivePdf(await content.bytes(), { cMapUrl, convert });
    }),
};

export type PdfApi = typeof api;

expose(api);
