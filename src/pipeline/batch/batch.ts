import { cleanAddress } from '../../clip/address.ts';
import { attempt, type Failure } from '../../clip/failure.ts';
import type { Plan } from '../../settings/plan.ts';
import { identityOf } from '../provenance.ts';
import { type Clipped, convertCollected, convertSource, finishSource } from './clip-source.ts';
import { fileKindOf } from './file-kind.ts';
import { labelOf, type OpenWebSource, type Source } from './source.ts';
import { Throttle } from './throttle.ts';

export type RowState =
  | { kind: 'queued' | 'reading' | 'skipped' | 'cancelled' }
  | { kind: 'needs-access'; pattern: string }
  | { kind: 'failed'; failure: Failure }
  | {
      kind: 'done';
      result: Clipped;
      milliseconds: number;
      /** The label of an earlier row with equal content. */
      sameAs?: string;
    };

/** A row is replaced and never changed, so that a view can tell which rows to draw again. */
export interface Row {
  id: number;
  label: string;
  source: Source;
  state: RowState;
}

export interface BatchOptions {
  planFor: (address: string) => Plan;
  openWeb: OpenWebSource;
  onChange: () => void;
}

const WEB_TIMEOUT_MS = 120_000;

/** Many sources on their way through the pipeline. One that fails never stops the rest. */
export class Batch {
  rows: Row[] = [];
  readonly #options: BatchOptions;
  readonly #throttle = new Throttle();
  readonly #idsByKey = new Map<string, number>();
  readonly #contents = new Map<string, string>();
  #abort = new AbortController();

  constructor(options: BatchOptions) {
    this.#options = options;
  }

  /** Adds the sources that are not here already. A clip that has been collected again replaces its row. */
  add(sources: readonly Source[]): void {
    for (const source of sources) {
      const key = keyOf(source);
      const id = key === undefined ? this.rows.length : this.#idsByKey.getOrInsert(key, this.rows.length);
      const earlier = this.rows[id]?.source;
      const isRevised =
        earlier?.kind === 'collected' && source.kind === 'collected' && earlier.state.text !== source.state.text;
      if (!earlier || isRevised) this.#enqueue({ id, label: labelOf(source), source, state: { kind: 'queued' } });
    }
  }

  cancel(): void {
    this.#abort.abort();
    this.#abort = new AbortController();
    for (const row of this.rows) if (isPending(row)) this.#set(row, { kind: 'cancelled' });
  }

  retry(): void {
    for (const row of this.rows) if (canRetry(row)) this.#enqueue(row);
  }

  /** Reads every source again, for another profile. */
  restart(): void {
    this.cancel();
    this.#contents.clear();
    for (const row of this.rows) this.#enqueue(row);
  }

  #enqueue(row: Row): void {
    const { source } = row;
    if (source.kind === 'unusable' || (source.kind === 'file' && !fileKindOf(source.path)))
      return this.#set(row, { kind: 'skipped' });
    this.#set(row, { kind: 'queued' });
    const { signal } = this.#abort;
    void this.#throttle.run(source, async () => {
      if (signal.aborted) return;
      this.#set(row, { kind: 'reading' });
      const began = performance.now();
      const outcome = await attempt(() => this.#clip(source, signal));
      if (signal.aborted) return;
      if ('failure' in outcome) return this.#set(row, stateFor(outcome.failure));
      const first = this.#contents.get(outcome.value.hash);
      if (first === undefined) this.#contents.set(outcome.value.hash, row.label);
      this.#set(row, {
        kind: 'done',
        result: outcome.value,
        milliseconds: Math.round(performance.now() - began),
        sameAs: first,
      });
    });
  }

  async #clip(source: Exclude<Source, { kind: 'unusable' }>, cancelled: AbortSignal): Promise<Clipped> {
    const { planFor, openWeb } = this.#options;
    if (source.kind === 'collected')
      return finishSource(convertCollected(source.state), planFor(source.state.request.url));
    const plan = planFor(source.url ?? '');
    const open: OpenWebSource = (web, how) =>
      openWeb(web, { ...how, signal: AbortSignal.any([cancelled, AbortSignal.timeout(WEB_TIMEOUT_MS)]) });
    const converted = await convertSource(source, { plan, planFor, openWeb: open, signal: cancelled });
    return finishSource(converted, converted.plan);
  }

  #set(row: Row, state: RowState): void {
    this.rows[row.id] = { ...row, state };
    this.#options.onChange();
  }
}

export function isPending({ state }: Row): boolean {
  return state.kind === 'queued' || state.kind === 'reading';
}

export function canRetry({ state }: Row): boolean {
  return state.kind === 'failed' || state.kind === 'cancelled' || state.kind === 'needs-access';
}

function stateFor(failure: Failure): RowState {
  return failure.code === 'needs-access' && failure.detail
    ? { kind: 'needs-access', pattern: failure.detail }
    : { kind: 'failed', failure };
}

function keyOf(source: Source): string | undefined {
  if (source.kind === 'collected') return source.state.provenance.capturedAt;
  // Two tabs of a web app can differ only in their fragments.
  if (source.kind === 'tab') return cleanAddress(source.url) ?? source.url;
  return source.kind === 'address' ? identityOf(source.url) : undefined;
}
