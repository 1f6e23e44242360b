import { ratio } from './measure.ts';
import { type Part, type Run, summing } from './outline.ts';

/** How much of any run of blocks was kept when the tally was taken. Each answer takes constant time. */
export interface Tally {
  size: (run: Run) => number;
  share: (run: Run) => number;
}

/** Which blocks of a page are kept. Rules amend it in turn. */
export class Choice {
  readonly #blocks: readonly Part[];
  readonly #kept: Uint8Array;
  readonly #size: (run: Run) => number;

  constructor(blocks: readonly Part[], isKept: (block: Part) => boolean) {
    this.#blocks = blocks;
    this.#kept = new Uint8Array(blocks.map((block) => Number(isKept(block))));
    this.#size = summing(blocks, ({ measures }) => measures.size);
  }

  /** Whether the block at this index is kept. */
  has(index: number): boolean {
    return this.#kept[index] === 1;
  }

  set({ start, end }: Run, isKept: boolean): void {
    this.#kept.fill(Number(isKept), start, end);
  }

  tally(): Tally {
    const size = summing(this.#blocks, ({ start, measures }) => (this.has(start) ? measures.size : 0));
    return { size, share: (run) => ratio(size(run), this.#size(run)) };
  }
}
