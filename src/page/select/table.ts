/** The features of a page's blocks: a row for each block, one after another. */
export interface Table {
  values: Float32Array;
  width: number;
}

/** Some features of each of a list of items. */
export function tabulate<Item>(items: readonly Item[], rowOf: (item: Item) => readonly number[]): Table {
  let table: Table | undefined;
  for (const [index, item] of items.entries()) {
    const row = rowOf(item);
    table ??= { values: new Float32Array(items.length * row.length), width: row.length };
    table.values.set(row, index * row.length);
  }
  return table ?? { values: new Float32Array(), width: 0 };
}

export function rowAt({ values, width }: Table, index: number): Float32Array {
  return values.subarray(index * width, (index + 1) * width);
}

/** Some columns for a table of blocks: for each block, the row of `table` that `pick` names, or zeros. */
export type Columns = readonly [table: Table, pick: (block: number) => number | undefined];

/** Sets groups of columns side by side, so that what describes a part is worked out once for all its blocks. */
export function join(count: number, groups: readonly Columns[]): Table {
  const width = groups.reduce((sum, [table]) => sum + table.width, 0);
  const values = new Float32Array(count * width);
  let offset = 0;
  for (const [table, pick] of groups) {
    for (let block = 0; block < count; block++) {
      const row = pick(block);
      if (row === undefined || row < 0) continue;
      for (let column = 0; column < table.width; column++) {
        values[block * width + offset + column] = table.values[row * table.width + column] ?? 0;
      }
    }
    offset += table.width;
  }
  return { values, width };
}
