import type { ConvertOptions } from '../clip/clip.ts';
import { toFailure } from '../clip/failure.ts';
import type { Reading } from '../clip/reading.ts';
import type { Profile } from '../settings/schema.ts';
import { badgeOf, type JobRequest, type JobState } from './job-state.ts';
import { Job } from './job.ts';
import type { Platform } from './platform.ts';
import type { PdfRequest } from './read.ts';

/** Work that takes longer shows its progress. Opening the popup costs about half as much, so it is not done sooner. */
const LONG_WORK_MS = 700;
/** Work with no progress to show has only the badge until then, since the popup would slow it down. */
const LONG_SILENCE_MS = 3000;

/** After this long with no popup to watch, the user may have copied something else. */
const PATIENCE_MS = 10_000;

/** What the user would miss if the host closed. */
export interface DeskRecord {
  last?: { state: JobState; reading?: Reading };
  waiting: JobState[];
  drafts: JobState[];
  collection: JobState[];
}

/** Holds the jobs of all tabs, and decides when the clipboard is written and the popup opened. */
export class Desk {
  /** The job that the popup shows. */
  shown: Job | undefined;
  /** Edited clips that a switch or a new clip has replaced, oldest first. */
  readonly drafts: Job[];
  collection: JobState[];
  /** Whether the popup is open. */
  isWatched = false;
  readonly #platform: Platform;
  readonly #onChange: () => void;
  readonly #running = new Map<number, { job: Job; abort: AbortController }>();
  readonly #waiting: Map<number, Job>;
  /** The jobs that the popup has been opened on. */
  readonly #seen = new WeakSet<Job>();
  /** The latest job that gave a clip. */
  #last: Job | undefined;
  /** The end of each job's latest piece of work, which the next piece waits for. */
  readonly #work = new WeakMap<Job, Promise<void>>();

  constructor(
    platform: Platform,
    onChange: () => void,
    record: DeskRecord = { waiting: [], drafts: [], collection: [] },
  ) {
    const revive = (state: JobState, reading?: Reading): Job => new Job(platform, state, { reading });
    this.#platform = platform;
    this.#onChange = onChange;
    this.shown = this.#last = record.last && revive(record.last.state, record.last.reading);
    this.#waiting = new Map(record.waiting.map((state) => [state.request.tabId, revive(state)]));
    this.drafts = record.drafts.map((state) => revive(state));
    this.collection = record.collection;
  }

  get isBusy(): boolean {
    return this.#running.size > 0;
  }

  watch(isWatched: boolean): void {
    if (isWatched && !this.isWatched && this.shown) this.#seen.add(this.shown);
    this.isWatched = isWatched;
  }

  record(withReading: boolean): DeskRecord {
    const last = this.#last;
    return {
      last: last && { state: last.state, reading: withReading ? last.material.reading : undefined },
      waiting: [...this.#waiting.values()].map(({ state }) => state),
      drafts: this.drafts.map(({ state }) => state),
      collection: this.collection,
    };
  }

  async start(request: JobRequest): Promise<void> {
    const running = this.#running.get(request.tabId)?.job;
    if (running) return this.#show(running);

    const waiting = this.#waiting.get(request.tabId);
    this.#waiting.delete(request.tabId);
    // A page may have changed since, and is quick to read again.
    const isStillWanted = waiting?.state.request.url === request.url && waiting.state.source?.kind === 'pdf';
    const job = isStillWanted ? waiting : Job.for(this.#platform, request);
    job.state.request = { ...job.state.request, gesture: request.gesture };
    this.shown = job;
    const settled = this.#settle(job, () => (isStillWanted ? this.#deliver(job) : this.#run(job, {})));
    this.#work.set(job, settled);
    await settled;
  }

  showLast(): void {
    if (this.#last?.state.status.kind === 'copied') this.#last.state.status = { kind: 'ready' };
    this.#show(this.#last);
  }

  cancel(): void {
    for (const { job, abort } of this.#running.values()) if (job === this.shown) abort.abort();
  }

  /** Reads the shown tab again: with a password, for other pages, or with access that has been granted since. */
  async reread(request: PdfRequest): Promise<void> {
    const job = this.shown;
    if (!job) return;
    this.cancel();
    await this.command(async () => {
      this.#shelve(job);
      await this.#run(job, request);
    });
  }

  async change(change: Partial<ConvertOptions>): Promise<void> {
    await this.#rewrite((job) => job.change(change));
  }

  async useProfile(profile: Profile): Promise<void> {
    await this.#rewrite((job) => job.useProfile(profile));
  }

  restoreDraft(index: number): void {
    const [draft] = this.drafts.splice(index, 1);
    if (!draft) return;
    draft.state.status = { kind: 'ready' };
    this.shown = draft;
    this.#makeLast(draft);
    this.#onChange();
  }

  /** Runs a command on the shown job, after those before it, and shows how it ended. */
  async command(work: (job: Job) => Promise<void> | void): Promise<void> {
    const job = this.shown;
    if (!job) return;
    const settled = Promise.resolve(this.#work.get(job)).then(() => this.#settle(job, async () => work(job), false));
    this.#work.set(job, settled);
    await settled;
  }

  async #rewrite(change: (job: Job) => void): Promise<void> {
    await this.command(async (job) => {
      this.#shelve(job);
      change(job);
      await job.write();
      if (job.profile.format === 'archive') job.state.status = { kind: 'ready' };
      else await job.copy();
    });
  }

  async #run(job: Job, request: PdfRequest): Promise<void> {
    const { tabId, gesture } = job.state.request;
    const abort = new AbortController();
    const began = Date.now();
    let mayOpenPopup = gesture === 'click';
    const showEarly = (): void => {
      if (mayOpenPopup && this.shown === job) this.#show(job);
      mayOpenPopup = false;
    };
    const timers = [
      setTimeout(() => this.#platform.setBadge(tabId, 'busy'), LONG_WORK_MS),
      setTimeout(showEarly, LONG_SILENCE_MS),
    ];
    const onProgress = (done: number, total: number): void => {
      // Progress comes through a port of its own, and may arrive after the result.
      if (this.#running.get(tabId)?.abort !== abort) return;
      job.state.status = { kind: 'reading', done, total };
      if (Date.now() - began >= LONG_WORK_MS) showEarly();
      this.#onChange();
    };

    this.#running.set(tabId, { job, abort });
    job.state.status = { kind: 'reading', done: 0, total: 0 };
    if (this.isWatched) this.#onChange();
    try {
      await job.read({ ...request, signal: abort.signal, onProgress });
      await job.write();
      abort.signal.throwIfAborted();
    } finally {
      for (const timer of timers) clearTimeout(timer);
      this.#running.delete(tabId);
    }

    const hasTurnedAway = !this.isWatched && (this.#seen.has(job) || Date.now() - began > PATIENCE_MS);
    if (gesture === 'save' || (this.shown === job && !hasTurnedAway)) return this.#deliver(job);
    job.state.status = { kind: 'waiting' };
    this.#waiting.set(tabId, job);
  }

  async #deliver(job: Job): Promise<void> {
    await (job.state.request.gesture === 'save' || job.profile.format === 'archive' ? job.save() : job.copy());
  }

  /** Does the work, and tells the user how it ended. Whatever can wait is done after that. */
  async #settle(job: Job, work: () => Promise<void>, mayOpenPopup = true): Promise<void> {
    const { state } = job;
    try {
      await work();
    } catch (error) {
      state.status = { kind: 'failed', failure: toFailure(error) };
    }
    if (state.clip && this.shown === job) this.#makeLast(job);
    const badge = badgeOf(state);
    this.#platform.setBadge(state.request.tabId, badge);
    const needsPopup = state.request.gesture === 'click' || badge === 'warning' || badge === 'failed';
    if (mayOpenPopup && needsPopup && this.shown === job && badge !== 'waiting' && badge !== 'none') this.#show(job);
    if (state.clip) await job.takeBaselines();
    this.#onChange();
  }

  #show(job: Job | undefined): void {
    this.shown = job;
    // A popup that the new gesture has just closed may not have reported that yet.
    if (!this.isWatched || !job || !this.#seen.has(job)) this.#platform.openPopup();
    this.#onChange();
  }

  #makeLast(job: Job): void {
    if (this.#last && this.#last !== job) this.#shelve(this.#last);
    this.#last = job;
  }

  #shelve(job: Job): void {
    if (job.state.edited) this.drafts.push(job.fork());
    job.state.edited = false;
  }
}
