import { type Page, TargetType } from 'puppeteer-core';
import type { ClipOptions, ClipResult, Reply } from '../export/driver-protocol.ts';
import { causeOf, PithError } from './error.ts';
import { type Input, locate, type Located, styleSheetBeside } from './input.ts';
import { type Launched, launchWithPith } from './launch.ts';

export { PithError, type PithErrorCode } from './error.ts';
export type { ClipOptions, ClipResult, Input };

export interface StartOptions {
  /** The text of a settings file, as the options page exports it. */
  settings?: string;
  /** The browser's program. By default it is found through `CHROME_PATH`, the PATH or the usual places. */
  executablePath?: string;
}

export type Options = ClipOptions & { signal?: AbortSignal };

export interface Clipped extends ClipResult {
  /** The file to save, where that is not `text`: an archive's ZIP, or an adaptive PDF. */
  file?: Uint8Array;
}

export type Outcome<Source extends Input = Input> = { source: Source } & (
  | { ok: true; clip: Clipped }
  | { ok: false; error: PithError }
);

/** A little more than the workbench reads at once, so that it is never kept waiting. */
const IN_FLIGHT = 8;

/** Starts a headless browser with Pith in it. Declare the result with `await using`, or call `close`. */
export async function start({ settings, executablePath }: StartOptions = {}): Promise<Pith> {
  await using undo = new AsyncDisposableStack();
  const launched = undo.use(
    await launchWithPith({
      executablePath,
      grantAccess: true,
      downloadBehavior: { policy: 'deny' },
      networkEnabled: false,
      protocolTimeout: 0,
      // Signals belong to the program that uses the library. If that dies, the browser's pipe closes and it exits.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    }).catch((error: unknown) => {
      throw error instanceof PithError
        ? error
        : new PithError('no-browser', `The browser did not start. ${causeOf(error)}`);
    }),
  );
  const [page = await launched.browser.newPage()] = await launched.browser.pages();
  // A page in a background tab runs no animation frames and sees nothing scroll into view, unlike the tab that a user clips.
  launched.browser.on('targetcreated', (target) => {
    if (target.type() === TargetType.PAGE)
      void target
        .createCDPSession()
        .then((session) => session.send('Emulation.setFocusEmulationEnabled', { enabled: true }))
        .catch(() => {});
  });
  const files = new Map<number, string>();
  await page.exposeFunction('readStyleSheet', (id: number, path: string) =>
    styleSheetBeside(files.get(id) ?? '', path),
  );
  await page.goto(`chrome-extension://${launched.extension.id}/workbench.html?driven`);
  const problem = settings === undefined ? undefined : await page.evaluate((json) => pith.configure(json), settings);
  if (problem) throw new PithError('usage', `The settings are wrong at ${problem}`);
  undo.move();
  return new Pith(launched, page, files);
}

class Pith implements AsyncDisposable {
  readonly #launched: Launched;
  readonly #page: Page;
  readonly #files: Map<number, string>;
  #lastId = 0;

  constructor(launched: Launched, page: Page, files: Map<number, string>) {
    this.#launched = launched;
    this.#page = page;
    this.#files = files;
  }

  /** Rejects with a PithError, or with the signal's reason. */
  async clip(source: Input, { signal, ...options }: Options = {}): Promise<Clipped> {
    const located = await locate(source, this.#launched.folder);
    const reply = await this.#ask(located, options, signal);
    signal?.throwIfAborted();
    if ('code' in reply) throw new PithError(reply.code, reply.message, reply.securityReport);
    return { ...reply.result, file: reply.file === undefined ? undefined : Uint8Array.fromBase64(reply.file) };
  }

  /** Yields each source's outcome as it finishes. One that fails does not stop the rest. */
  async *clipMany<Source extends Input>(
    sources: Iterable<Source> | AsyncIterable<Source>,
    options: Options = {},
  ): AsyncGenerator<Outcome<Source>> {
    const left = new AbortController();
    const signal = AbortSignal.any([left.signal, ...(options.signal ? [options.signal] : [])]);
    const pending = new Map<number, Promise<[number, Outcome<Source>]>>();
    const next = async (): Promise<Outcome<Source>> => {
      const [key, outcome] = await Promise.race(pending.values());
      pending.delete(key);
      signal.throwIfAborted();
      if (!outcome.ok && outcome.error.code === 'usage') throw outcome.error;
      return outcome;
    };
    try {
      let key = 0;
      for await (const source of sources) {
        const own = key++;
        pending.set(
          own,
          this.#outcomeOf(source, { ...options, signal }).then((outcome) => [own, outcome]),
        );
        if (pending.size === IN_FLIGHT) yield await next();
      }
      while (pending.size > 0) yield await next();
    } finally {
      left.abort();
    }
  }

  async close(): Promise<void> {
    await this.#launched[Symbol.asyncDispose]();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.close();
  }

  async #outcomeOf<Source extends Input>(source: Source, options: Options): Promise<Outcome<Source>> {
    try {
      return { source, ok: true, clip: await this.clip(source, options) };
    } catch (error) {
      return {
        source,
        ok: false,
        error: error instanceof PithError ? error : new PithError('unexpected', causeOf(error)),
      };
    }
  }

  async #ask({ source, file }: Located, options: ClipOptions, signal: AbortSignal | undefined): Promise<Reply> {
    const id = ++this.#lastId;
    const page = this.#page;
    // A file field hands the page a file of any size without copying it.
    await using field = await page.evaluateHandle(() =>
      Object.assign(document.createElement('input'), { type: 'file' }),
    );
    if (file) await field.uploadFile(file);
    signal?.throwIfAborted();

    const cancel = (): void => void page.evaluate((which) => pith.cancel(which), id).catch(() => {});
    signal?.addEventListener('abort', cancel);
    if (file) this.#files.set(id, file);
    try {
      return await field.evaluate((input, ...request) => pith.clip(...request, input.files?.[0]), id, source, options);
    } finally {
      signal?.removeEventListener('abort', cancel);
      this.#files.delete(id);
    }
  }
}

export type { Pith };
