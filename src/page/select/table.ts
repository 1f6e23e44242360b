/** The features of a page's blocks: a row for each block, one after another. */
export interface Table {
  values: Float32Array;
  width: number;
}

/** Some features of each of a list of items. */
export function tabulate<Item>(items: readonly Item[], rowOf: (item: Item) => readonly number[]): Table {
  const width = items[0] === undefined ? 0 : rowOf(items[0]).length;
  const values = new Float32Array(items.length * width);
  let next = 0;
  for (const item of items) {
    const row = rowOf(item);
    for (let column = 0; column < width; column++) values[next++] = row[column] ?? 0;
  }
  return { values, width };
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
    for (let block = 0; block < count; block++) copyRow(table, pick(block) ?? -1, values, block * width + offset);
    offset += table.width;
  }
  return { values, width };
}

function copyRow({ values, width }: Table, row: number, target: Float32Array, offset: number): void {
  const start = row * width;
  if (start < 0 || start >= values.length) return;
  for (let column = 0; column < width; column++) target[offset + column] = values[start + column] ?? 0;
}
