import type { Table } from './table.ts';

/**
 * Boosted decision trees. Each is complete and stored level by level, so the children of split `n` are `2n + 1` and
 * `2n + 2`, and a row finds its leaf without a branch to mispredict.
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
  const { depth } = data;
  const columns = Uint8Array.from(data.columns);
  const thresholds = Float32Array.from(data.thresholds);
  const leaves = Int16Array.from(data.leaves);
  const splits = 2 ** depth - 1;
  const trees = columns.length / splits;

  return ({ values, width }) => {
    const chances = new Float32Array(values.length / width);
    for (let row = 0; row < chances.length; row++) {
      const offset = row * width;
      let sum = 0;
      for (let tree = 0; tree < trees; tree++) {
        const first = tree * splits;
        let node = 0;
        for (let level = 0; level < depth; level++) {
          const value = values[offset + (columns[first + node] ?? 0)] ?? 0;
          node = 2 * node + 1 + Number(value >= (thresholds[first + node] ?? 0));
        }
        sum += leaves[first + tree + node - splits] ?? 0;
      }
      chances[row] = 1 / (1 + Math.exp(-sum / 1000));
    }
    return chances;
  };
}
