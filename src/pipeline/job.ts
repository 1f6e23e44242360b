import type { ConvertOptions } from '../clip/clip.ts';
import { ClipError } from '../clip/failure.ts';
import type { Reading } from '../clip/reading.ts';
import { noticesOf } from '../export/notices.ts';
import { optionsOf } from '../settings/plan.ts';
import type { Profile } from '../settings/schema.ts';
import { ADAPTIVE_EXTENSION, adaptivePdfOf } from './adapt.ts';
import type { Capture } from './capture.ts';
import { compareScopes, type Comparison } from './compare.ts';
import { convert } from './convert.ts';
import { countSavings, fileOf, finish, nameFor } from './finish.ts';
import { editedClip, type JobRequest, type JobState } from './job-state.ts';
import type { Platform } from './platform.ts';
import { identityOf, originalOf } from './provenance.ts';
import { read, type ReadOptions } from './read.ts';
import { unlessAborted } from './unless-aborted.ts';
import { tokensWorker } from './workers/workers.ts';

/** What a job has read. It is too large to store on each change, and can be read again if it is lost. */
export interface Material {
  capture?: Capture;
  reading?: Reading;
}

/** One tab's clip: read once, then converted as often as the user changes an option. */
export class Job {
  state: JobState;
  readonly material: Material;
  readonly #platform: Platform;
  #password: string | undefined;
  #counted: string | undefined;

  constructor(platform: Platform, state: JobState, material: Material = {}) {
    this.#platform = platform;
    this.state = state;
    this.material = material;
  }

  static for(platform: Platform, request: JobRequest): Job {
    return new Job(platform, {
      request,
      status: { kind: 'reading', done: 0, total: 0 },
      options: optionsOf(request.plan),
      provenance: { identity: identityOf(request.url), capturedAt: new Date().toISOString() },
      text: '',
      extension: 'md',
      edited: false,
    });
  }

  get profile(): Profile {
    return this.state.request.plan.profile;
  }

  get needsCount(): boolean {
    const { text, baselines, savings } = this.state;
    return text !== '' && baselines !== undefined && (!savings || text !== this.#counted);
  }

  /** A job that keeps this one's state as it is now. */
  fork(): Job {
    return new Job(this.#platform, { ...this.state }, { ...this.material });
  }

  async read(options: ReadOptions): Promise<void> {
    const { state } = this;
    const capture = await unlessAborted(this.#capture(), options.signal);
    this.#password = options.password ?? this.#password;
    const pages = options.pages ?? state.pages;
    const { reading, baselines } = await read(capture, { ...options, pages, password: this.#password });
    this.material.reading = reading;
    state.provenance = { ...state.provenance, identity: identityOf(capture.url) };
    const { kind, pageCount, scopes } = reading;
    const ruleMissed = capture.kind === 'page' && capture.ruleMissed;
    const hasSelection = scopes?.hasSelection === true && !state.request.picked;
    if (!state.source && (hasSelection || ruleMissed))
      state.options = { ...state.options, scope: hasSelection ? 'selection' : 'auto' };
    state.options = { ...state.options, restored: [] };
    state.source = { kind, pageCount, ruleMissed, hasSelection, comments: scopes?.comments.count ?? 0 };
    state.baselines = baselines ?? state.baselines;
    state.pages = pages;
  }

  /** Makes the text for the options as they are now. */
  async write(): Promise<void> {
    const { state } = this;
    const clip = convert(await this.#reading(), state.options);
    Object.assign(state, { clip, text: '', edited: false, savings: undefined });
    // An archive is put together when it is saved. Until then the popup shows its Markdown.
    const profile: Profile = this.profile.format === 'archive' ? { ...this.profile, format: 'markdown' } : this.profile;
    const { text, extension } = await finish(clip, profile, state.provenance);
    Object.assign(state, { text, extension });
  }

  change(change: Partial<ConvertOptions>): void {
    const { options, request } = this.state;
    // A site rule corrects the scope that it was made for. Another scope is the user's way around it.
    const rules = (change.scope ?? options.scope) === optionsOf(request.plan).scope;
    this.state.options = { ...options, ...change, rules };
  }

  useProfile(profile: Profile): void {
    const { request, options } = this.state;
    const plan = { ...request.plan, profile };
    this.state.request = { ...request, plan };
    this.state.options = { ...optionsOf(plan), ...(options.scope === 'selection' && { scope: 'selection' }) };
  }

  edit(start: number, end: number, replacement: string): void {
    const { text } = this.state;
    Object.assign(this.state, {
      text: text.slice(0, start) + replacement + text.slice(end),
      edited: true,
      status: { kind: 'ready' },
    });
  }

  async copy(): Promise<void> {
    await this.#platform.copy(this.state.text);
    this.state.status = { kind: 'copied' };
  }

  async copyPart(part: number, budget: number): Promise<void> {
    const { clip, text } = this.state;
    const notices = clip ? noticesOf(clip) : {};
    const parts = await tokensWorker.run((api) => api.split(text, notices, budget, this.profile.tokenizer));
    await this.#platform.copy(parts[part - 1] ?? text);
    this.state.status = { kind: 'copied-part', part, parts: parts.length, budget };
  }

  async save(): Promise<void> {
    const { clip, text, extension, provenance, request } = this.state;
    if (!clip) return;
    let output = { text, extension };
    if (this.profile.format === 'archive') {
      const original = await originalOf(await this.#capture(), () => this.#platform.pageHtml(request.tabId));
      output = await finish(editedClip(this.state), this.profile, { ...provenance, original });
    }
    await this.#platform.download(nameFor(clip, this.profile, provenance, output.extension), fileOf(output));
    this.state.status = { kind: 'saved' };
  }

  async saveAdaptivePdf(): Promise<void> {
    const { clip, options, provenance } = this.state;
    if (!clip) return;
    const file = await adaptivePdfOf((await this.#capture()).content, options);
    await this.#platform.download(nameFor(clip, this.profile, provenance, ADAPTIVE_EXTENSION), file);
    this.state.status = { kind: 'saved' };
  }

  /** A tab that has closed since the copy has no baselines to give, and the count of the copy stands alone. */
  async takeBaselines(): Promise<void> {
    this.state.baselines ??= await this.#platform.baselines(this.state.request.tabId).catch(() => []);
  }

  async count(): Promise<void> {
    const { text, baselines = [] } = this.state;
    const savings = await countSavings(text, baselines, this.profile.tokenizer);
    if (this.state.text !== text) return;
    this.state.savings = savings;
    this.#counted = text;
  }

  async compare(): Promise<Comparison> {
    return compareScopes(await this.#reading(), this.state.options, this.profile.tokenizer);
  }

  async #capture(): Promise<Capture> {
    const { tabId, url, plan } = this.state.request;
    const capture = this.material.capture ?? (await this.#platform.capture(tabId, plan.selectors));
    const isAnotherPage = this.state.source?.kind === 'page' && identityOf(capture.url) !== identityOf(url);
    if (isAnotherPage) throw new ClipError('tab-closed');
    return (this.material.capture = capture);
  }

  async #reading(): Promise<Reading> {
    if (!this.material.reading) await this.read({ signal: new AbortController().signal });
    if (!this.material.reading) throw new ClipError('empty');
    return this.material.reading;
  }
}
