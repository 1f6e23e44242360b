import { hash } from 'node:crypto';

/** A number from 0 up to 1 that depends only on `key`, so that training gives the same model every time. */
export function lotOf(key: string): number {
  return hash('md5', key, 'buffer').readUInt32BE() / 2 ** 32;
}

/** Deals items into folds, with all the pages of a site in the same one. */
export function foldsOf<Item extends { site: string }>(
  items: readonly Item[],
  count: number,
  salt: string,
): { held: Item[]; rest: Item[] }[] {
  const folds = items.map(({ site }) => Math.floor(lotOf(salt + site) * count));
  return Array.from({ length: count }, (_, fold) => ({
    held: items.filter((_item, index) => folds[index] === fold),
    rest: items.filter((_item, index) => folds[index] !== fold),
  }));
}
