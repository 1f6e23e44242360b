import { type Remote, wrap } from 'comlink';
import PQueue from 'p-queue';
import { type Result, unwrap } from '../../clip/failure.ts';
import { unlessAborted } from '../unless-aborted.ts';

/** WebAssembly never gives memory back, so a worker that has had a big task is replaced. Beside it, that costs little. */
const BIG_TASK_MS = 3000;

interface Member<Api> {
  worker: Worker;
  api: Remote<Api>;
}

/** Workers of one kind, each started when first needed and kept for the next task. */
export class WorkerPool<Api> {
  readonly #spawn: () => Worker;
  readonly #queue: PQueue;
  readonly #idle: Member<Api>[] = [];

  constructor(spawn: () => Worker, size: number) {
    this.#spawn = spawn;
    this.#queue = new PQueue({ concurrency: size });
  }

  async run<Value>(task: (api: Remote<Api>) => Promise<Result<Value>>, signal?: AbortSignal): Promise<Value> {
    return unwrap(await this.#queue.add(() => this.#runNow(task, signal), { signal }));
  }

  async #runNow<Value>(task: (api: Remote<Api>) => Promise<Value>, signal: AbortSignal | undefined): Promise<Value> {
    const member = this.#idle.pop() ?? this.#start();
    const began = performance.now();
    const listening = new AbortController();
    const stopped = new Promise<never>((_, reject) => {
      member.worker.addEventListener(
        'error',
        ({ message }) => reject(new Error(message || 'A worker did not load')),
        listening,
      );
    });
    try {
      const value = await unlessAborted(Promise.race([task(member.api), stopped]), signal);
      this.#release(member, performance.now() - began);
      return value;
    } catch (error) {
      // Ending the worker is the only way to stop a task that does not yield.
      member.worker.terminate();
      throw error;
    } finally {
      listening.abort();
    }
  }

  #release(member: Member<Api>, milliseconds: number): void {
    if (milliseconds < BIG_TASK_MS) this.#idle.push(member);
    else member.worker.terminate();
  }

  #start(): Member<Api> {
    const worker = this.#spawn();
    return { worker, api: wrap<Api>(worker) };
  }
}
