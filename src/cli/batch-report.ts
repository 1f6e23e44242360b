import { readFile } from 'node:fs/promises';
import * as v from 'valibot';
import type { Summary } from '../export/summary.ts';
import type { PithErrorCode } from './error.ts';
import { asJson, writeAtomically } from './files.ts';

export type Entry = { source: string } & (
  | ({ state: 'done'; output: string; milliseconds: number; fingerprint?: string } & Summary)
  | v.InferOutput<typeof Earlier>
  | { state: 'failed'; code: PithErrorCode; message: string }
  | { state: 'skipped' }
);

/** An entry of an earlier run. Only what this run relies on is checked; the rest is carried over as it is. */
const Earlier = v.looseObject({
  source: v.string(),
  state: v.pipe(
    v.picklist(['done', 'unchanged']),
    v.transform((): 'unchanged' => 'unchanged'),
  ),
  output: v.string(),
  fingerprint: v.string(),
  tokens: v.number(),
});
const EarlierReport = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ sources: v.array(v.fallback(v.optional(Earlier), undefined)) }),
);

/** Rewriting the whole report for each of a thousand files would take longer than converting them. */
const SAVE_INTERVAL_MS = 1000;

/** The report of a batch, which is also how a later run knows what is up to date. */
export class BatchReport {
  readonly entries = new Map<string, Entry>();
  readonly earlier: ReadonlyMap<string, v.InferOutput<typeof Earlier>>;
  readonly #path: string;
  #savedAt = 0;

  constructor(path: string, earlier: readonly v.InferOutput<typeof Earlier>[]) {
    this.#path = path;
    this.earlier = new Map(earlier.map((entry) => [entry.source, entry]));
  }

  static async open(path: string): Promise<BatchReport> {
    const result = v.safeParse(EarlierReport, await readFile(path, 'utf8').catch(() => ''));
    return new BatchReport(path, result.success ? result.output.sources.filter((entry) => entry !== undefined) : []);
  }

  get totals(): Record<Entry['state'] | 'tokens', number> {
    const totals = { done: 0, unchanged: 0, failed: 0, skipped: 0, tokens: 0 };
    for (const entry of this.entries.values()) {
      totals[entry.state]++;
      if ('tokens' in entry) totals.tokens += entry.tokens;
    }
    return totals;
  }

  toJSON(): object {
    return {
      version: 1,
      ...this.totals,
      sources: [...this.entries.values()].toSorted((a, b) => (a.source < b.source ? -1 : 1)),
    };
  }

  async saveIfDue(): Promise<void> {
    if (Date.now() - this.#savedAt >= SAVE_INTERVAL_MS) await this.save();
  }

  async save(): Promise<void> {
    await writeAtomically(this.#path, asJson(this));
    this.#savedAt = Date.now();
  }
}
