import type { Box } from './geometry.ts';

/** The grid has about one cell for this many items, so a page of plain text has only a few. */
const ITEMS_PER_CELL = 8;
const MAX_CELLS_PER_SIDE = 48;

/** Every entry has one shape, whatever its item's, which keeps the search loop fast. */
interface Entry<T> extends Box {
  item: T;
  firstRow: number;
  firstColumn: number;
}

/** A grid over the page, so that finding what lies near a box does not look at everything. */
export class BoxIndex<T extends Box> {
  readonly #page: Box;
  readonly #side: number;
  readonly #cells: Entry<T>[][] = [];

  constructor(page: Box, items: readonly T[]) {
    this.#page = page;
    this.#side = Math.min(Math.floor(Math.sqrt(items.length / ITEMS_PER_CELL)) + 1, MAX_CELLS_PER_SIDE);
    for (let cell = 0; cell < this.#side ** 2; cell++) this.#cells.push([]);
    for (const item of items) {
      const { left, top, right, bottom } = item;
      const entry = { left, top, right, bottom, item, firstRow: this.#row(top), firstColumn: this.#column(left) };
      for (let row = entry.firstRow, lastRow = this.#row(bottom); row <= lastRow; row++) {
        for (let column = entry.firstColumn, lastColumn = this.#column(right); column <= lastColumn; column++) {
          this.#cells[row * this.#side + column]?.push(entry);
        }
      }
    }
  }

  /** The items within `margin` of the box. */
  near(box: Box, margin = 0): T[] {
    const left = box.left - margin;
    const top = box.top - margin;
    const right = box.right + margin;
    const bottom = box.bottom + margin;
    const firstRow = this.#row(top);
    const firstColumn = this.#column(left);
    const found: T[] = [];
    for (let row = firstRow, lastRow = this.#row(bottom); row <= lastRow; row++) {
      for (let column = firstColumn, lastColumn = this.#column(right); column <= lastColumn; column++) {
        for (const entry of this.#cells[row * this.#side + column] ?? []) {
          if (entry.top > bottom || entry.bottom < top || entry.left > right || entry.right < left) continue;
          // An item is in several cells, and counts only in the first that it shares with the box.
          const isFirst =
            row === Math.max(firstRow, entry.firstRow) && column === Math.max(firstColumn, entry.firstColumn);
          if (isFirst) found.push(entry.item);
        }
      }
    }
    return found;
  }

  #row(y: number): number {
    return Math.max(0, Math.min(this.#side - 1, Math.floor((y / this.#page.bottom) * this.#side)));
  }

  #column(x: number): number {
    return Math.max(0, Math.min(this.#side - 1, Math.floor((x / this.#page.right) * this.#side)));
  }
}
