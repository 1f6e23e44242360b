import { touches, type Box } from './geometry.ts';

const CELLS_PER_SIDE = 32;

/** A grid over the page, so that finding what lies near a box does not look at everything. */
export class BoxIndex<T extends Box> {
  readonly #page: Box;
  readonly #cells = new Map<number, T[]>();

  constructor(page: Box, items: Iterable<T>) {
    this.#page = page;
    for (const item of items) {
      for (const key of this.#keys(item, 0)) this.#cells.getOrInsertComputed(key, () => []).push(item);
    }
  }

  /** The items within `margin` of the box. */
  near(box: Box, margin = 0): T[] {
    if (this.#cells.size === 0) return [];
    const found = new Set<T>();
    for (const key of this.#keys(box, margin)) {
      for (const item of this.#cells.get(key) ?? []) if (touches(item, box, margin)) found.add(item);
    }
    return [...found];
  }

  #keys(box: Box, margin: number): number[] {
    const { right, bottom } = this.#page;
    const keys: number[] = [];
    for (let row = cellAt(box.top - margin, bottom); row <= cellAt(box.bottom + margin, bottom); row++) {
      for (let column = cellAt(box.left - margin, right); column <= cellAt(box.right + margin, right); column++) {
        keys.push(row * CELLS_PER_SIDE + column);
      }
    }
    return keys;
  }
}

function cellAt(position: number, extent: number): number {
  return Math.max(0, Math.min(CELLS_PER_SIDE - 1, Math.floor((position / extent) * CELLS_PER_SIDE)));
}
