const MOST_SEEDS = 1 << 16;

/**
 * Finds each group of keys a seed of its own, from 1, under which no two keys share a slot. The largest groups choose
 * first, while there is still room.
 */
export function place(groups: readonly number[][], slotOf: (key: number, seed: number) => number): number[] {
  const seeds = groups.map(() => 0);
  const isSeedUsed = new Uint8Array(MOST_SEEDS);
  const isSlotUsed = new Uint8Array(2 * MOST_SEEDS);
  /** A seed that has failed a group fails every later group of the same keys. */
  const lastTried = new Map<string, number>();
  const fits = (keys: number[], seed: number): boolean =>
    !isSeedUsed[seed] &&
    keys.every((key) => !isSlotUsed[slotOf(key, seed)]) &&
    new Set(keys.map((key) => slotOf(key, seed))).size === keys.length;

  for (const [index, keys] of [...groups.entries()].toSorted(([, a], [, b]) => b.length - a.length)) {
    let seed = lastTried.get(keys.join()) ?? 1;
    while (seed < MOST_SEEDS && !fits(keys, seed)) seed++;
    if (seed === MOST_SEEDS) throw new Error('The table is too full for seeds of 16 bits.');
    lastTried.set(keys.join(), seed);
    seeds[index] = seed;
    isSeedUsed[seed] = 1;
    for (const key of keys) isSlotUsed[slotOf(key, seed)] = 1;
  }
  return seeds;
}
