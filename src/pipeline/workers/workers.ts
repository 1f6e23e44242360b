import type { OfficeApi } from './office.worker.ts';
import type { PdfApi } from './pdf.worker.ts';
import { WorkerPool } from './pool.ts';
import type { TokensApi } from './tokens.worker.ts';

export const tokensWorker = new WorkerPool<TokensApi>(
  () => new Worker(new URL('./tokens.worker.ts', import.meta.url), { type: 'module' }),
  1,
);
export const pdfWorkers = new WorkerPool<PdfApi>(
  () => new Worker(new URL('./pdf.worker.ts', import.meta.url), { type: 'module' }),
  2,
);
export const officeWorker = new WorkerPool<OfficeApi>(
  () => new Worker(new URL('./office.worker.ts', import.meta.url), { type: 'module' }),
  1,
);
