export type NonEmpty<T> = [T, ...T[]];

export const lastOf = <T>(items: NonEmpty<T>): T => items.at(-1) ?? items[0];

/** Cuts a list into runs. `continues` says whether an item belongs with the one before it. */
export function runsOf<T>(
  items: Iterable<T>,
  continues: (previous: T, item: T, run: NonEmpty<T>) => boolean,
): NonEmpty<T>[] {
  const runs: NonEmpty<T>[] = [];
  let run: NonEmpty<T> | undefined;
  for (const item of items) {
    if (run && continues(lastOf(run), item, run)) run.push(item);
    else runs.push((run = [item]));
  }
  return runs;
}

/** Each item with the one after it. */
export function pairsOf<T>(items: readonly T[]): [T, T][] {
  const pairs: [T, T][] = [];
  for (const [index, item] of items.entries()) {
    const next = items[index + 1];
    if (next !== undefined) pairs.push([item, next]);
  }
  return pairs;
}

export function sumOf<T>(items: Iterable<T>, valueOf: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += valueOf(item);
  return sum;
}

export function countOf<T>(items: Iterable<T>, test: (item: T) => boolean): number {
  return sumOf(items, (item) => (test(item) ? 1 : 0));
}

export function medianOf(values: readonly number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];
}

/** The key with the greatest total weight. */
export function commonest<T, K>(
  items: readonly T[],
  keyOf: (item: T) => K,
  weightOf: (item: T) => number,
): K | undefined {
  const totals = new Map<K, number>();
  let best: K | undefined;
  let most = -1;
  // Equal keys mostly come in runs, and a run needs only one look-up.
  for (let index = 0, item = items[0]; item !== undefined;) {
    const key = keyOf(item);
    let total = totals.get(key) ?? 0;
    do {
      total += weightOf(item);
      item = items[++index];
    } while (item !== undefined && keyOf(item) === key);
    totals.set(key, total);
    if (total > most) [best, most] = [key, total];
  }
  return best;
}

/** How many of the ascending values are below the limit. */
export function countBelow(ascending: readonly number[], limit: number): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ascending[middle] ?? limit) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
