import type { Table } from './table.ts';

/**
 * Boosted decision trees. Each is complete and stored level by level, so the children of split `n` are `2n + 1` and
 * `2n + 2`.
 */
export interface ForestData {
  depth: number;
  /** For each split, the column that it reads and the value from which a row goes to the right. */
  columns: number[];
  thresholds: number[];
  /** In thousandths of a unit of log odds. */
  leaves: number[];
}

/** Gives the chance that each row of a table is main content. */
export type Forest = (table: Table) => Float32Array;

export function forestOf(data: ForestData): Forest {
  const columns = new Uint8Array(data.columns);
  const thresholds = new Float32Array(data.thresholds);
  const leaves = new Int16Array(data.leaves);
  const splits = (1 << data.depth) - 1;

  const chanceOf = (values: Float32Array, offset: number): number => {
    let sum = 0;
    for (let root = 0, leaf = 0; root < columns.length; root += splits, leaf += splits + 1) {
      let node = 0;
      while (node < splits) {
        const value = values[offset + (columns[root + node] ?? 0)] ?? 0;
        node = 2 * node + (value >= (thresholds[root + node] ?? 0) ? 2 : 1);
      }
      sum += leaves[leaf + node - splits] ?? 0;
    }
    return 1 / (1 + Math.exp(-sum / 1000));
  };
  return ({ values, width }) => new Float32Array(values.length / width).map((_, row) => chanceOf(values, row * width));
}
