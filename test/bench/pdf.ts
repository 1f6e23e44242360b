// Times readPdf against pdf.js alone and against writing an adaptive layer: node test/bench/pdf.ts FILE.pdf
import { readFile } from 'node:fs/promises';
import { DEFAULT_OPTIONS } from '../../src/clip/clip.ts';
import { openPdf } from '../../src/pdf/open-pdf.ts';
import { readPdf } from '../../src/pdf/read-pdf.ts';
import { medianOf } from '../../src/pdf/sequences.ts';
import { makeAdaptivePdf } from '../../src/pipeline/adaptive-pdf.ts';
import { cMapUrl } from '../pdf/read.ts';

const ROUNDS = 5;

const path = process.argv[2];
if (!path) throw new Error('Usage: node test/bench/pdf.ts FILE.pdf');
const bytes = await readFile(path);

/** The least that any layout analysis needs: each page's text and operators. */
async function pdfjsAlone(): Promise<void> {
  const pdf = await openPdf(bytes, { cMapUrl });
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    await page.getOperatorList();
    await page.getTextContent();
    page.cleanup();
  }
  await pdf.loadingTask.destroy();
}

async function millisecondsOf(job: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await job();
  return performance.now() - start;
}

/** All that making an adaptive PDF takes, less the time from its first page to its last, which is reading. */
async function millisecondsOfLayer(): Promise<number> {
  const progress: number[] = [];
  const onProgress = (): number => progress.push(performance.now());
  const whole = await millisecondsOf(() => makeAdaptivePdf(bytes, { cMapUrl, convert: DEFAULT_OPTIONS, onProgress }));
  return whole - (Math.max(...progress) - Math.min(...progress));
}

// The first reading warms up the code that both share, and is the one whose memory a user would see.
const { reading } = await readPdf(bytes, { cMapUrl });
const peakMegabytes = Math.round(process.resourceUsage().maxRSS / 1024);

// They take turns, so that a busy machine slows all alike.
const rounds: { alone: number; pith: number; layer: number }[] = [];
while (rounds.length < ROUNDS) {
  rounds.push({
    alone: await millisecondsOf(pdfjsAlone),
    pith: await millisecondsOf(() => readPdf(bytes, { cMapUrl })),
    layer: await millisecondsOfLayer(),
  });
}
const adaptive = await makeAdaptivePdf(bytes, { cMapUrl, convert: DEFAULT_OPTIONS });
console.table({
  pages: reading.pageCount,
  'pdf.js alone, ms': Math.round(medianOf(rounds.map(({ alone }) => alone)) ?? 0),
  'readPdf, ms': Math.round(medianOf(rounds.map(({ pith }) => pith)) ?? 0),
  ratio: Number(medianOf(rounds.map(({ alone, pith }) => pith / alone))?.toFixed(2)),
  'peak memory, MB': peakMegabytes,
  'writing the layer, ms': Math.round(medianOf(rounds.map(({ layer }) => layer)) ?? 0),
  'growth, %': Number((100 * (adaptive.length / bytes.length - 1)).toFixed(1)),
});
