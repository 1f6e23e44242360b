import PQueue from 'p-queue';
import type { Source } from './source.ts';

const AT_ONCE = 4;
const AT_ONCE_PER_HOST = 2;

/** Bounds how many sources are open at once, overall and for each host. */
export class Throttle {
  readonly #all = new PQueue({ concurrency: AT_ONCE });
  readonly #hosts = new Map<string, PQueue>();

  async run<Value>(source: Source, work: () => Promise<Value>): Promise<Value> {
    if (source.kind !== 'address') return this.#all.add(work);
    const host = this.#hosts.getOrInsertComputed(
      new URL(source.url).host,
      () => new PQueue({ concurrency: AT_ONCE_PER_HOST }),
    );
    return host.add(() => this.#all.add(work));
  }
}
