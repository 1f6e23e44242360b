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
  const nodes = new Uint16Array(trees);

  return ({ values, width }) => {
    const chances = new Float32Array(values.length / width);
    for (let row = 0; row < chances.length; row++) {
      const offset = row * width;
      nodes.fill(0);
      // All trees take a step together: the processor can overlap those steps, and not the steps down one tree.
      for (let level = 0; level < depth; level++) {
        for (let tree = 0; tree < trees; tree++) {
          const node = nodes[tree] ?? 0;
          const split = tree * splits + node;
          const value = values[offset + (columns[split] ?? 0)] ?? 0;
          nodes[tree] = 2 * node + 1 + Number(value >= (thresholds[split] ?? 0));
        }
      }
      let sum = 0;
      for (let tree = 0; tree < trees; tree++) sum += leaves[tree * (splits + 1) + (nodes[tree] ?? 0) - splits] ?? 0;
      chances[row] = 1 / (1 + Math.exp(-sum / 1000));
    }
    return chances;
  };
}
