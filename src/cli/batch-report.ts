import { readFile } from 'node:fs/promises';
import * as v from 'valibot';
import type { Summary } from '../export/summary.ts';
import type { PithErrorCode } from './error.ts';
import { asJson, writeAtomically } from './files.ts';
import { isAddress } from './input.ts';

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
const WrittenPage = v.object({ source: v.pipe(v.string(), v.check(isAddress)), output: v.string() });

const thoseThatAre = <Schema extends v.GenericSchema>(schema: Schema, entries: unknown[]): v.InferOutput<Schema>[] =>
  entries.flatMap((entry) => {
    const result = v.safeParse(schema, entry);
    return result.success ? [result.output] : [];
  });

const EarlierReport = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ sources: v.array(v.unknown()), earlierPages: v.optional(v.array(v.unknown()), []) }),
);

/** Rewriting the whole report for each of a thousand files would take longer than converting them. */
const SAVE_INTERVAL_MS = 1000;

/** The report of a batch, which is also how a later run knows what is up to date. */
export class BatchReport {
  readonly entries = new Map<string, Entry>();
  readonly earlier: ReadonlyMap<string, v.InferOutput<typeof Earlier>>;
  /** The file of each address that this run or an earlier one has written. */
  readonly pages: Map<string, string>;
  readonly #path: string;
  #savedAt = 0;

  constructor(path: string, { sources, earlierPages }: v.InferOutput<typeof EarlierReport>) {
    this.#path = path;
    this.earlier = new Map(thoseThatAre(Earlier, sources).map((entry) => [entry.source, entry]));
    // A name that the user freed may have gone to another address since, and the later entry owns it.
    const written = thoseThatAre(WrittenPage, [...earlierPages, ...sources]);
    const owners = new Map(written.map(({ source, output }) => [output, source]));
    this.pages = new Map(owners.entries().map(([output, source]) => [source, output]));
  }

  static async open(path: string): Promise<BatchReport> {
    const result = v.safeParse(EarlierReport, await readFile(path, 'utf8').catch(() => ''));
    return new BatchReport(path, result.success ? result.output : { sources: [], earlierPages: [] });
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
    const earlierPages = [...this.pages].flatMap(([source, output]) =>
      this.entries.get(source)?.state === 'done' ? [] : { source, output },
    );
    return {
      version: 1,
      ...this.totals,
      sources: [...this.entries.values()].toSorted((a, b) => (a.source < b.source ? -1 : 1)),
      ...(earlierPages.length > 0 && { earlierPages }),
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
