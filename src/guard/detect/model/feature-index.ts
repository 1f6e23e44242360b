/** A perfect hash table of the known features, as it is stored. */
export interface FeatureIndexData {
  /** For each bucket, the seed that gives its features slots of their own, as 16-bit integers in Base64. */
  seeds: string;
  /** The feature in each slot, as 32-bit integers in Base64. */
  features: string;
}

/** About four features share a bucket. With many more, training could not find their seed. */
export const BUCKETS = 1 << 12;

export function bucketOf(feature: number): number {
  return feature & (BUCKETS - 1);
}

/** Scales the top 15 bits of a product to the number of slots, which is quicker than a remainder. */
export function slotOf(feature: number, seed: number, slots: number): number {
  return ((Math.imul(feature, seed) >>> 17) * slots) >>> 15;
}

/** Finds a feature in one step, and needs no filling when the guard starts. */
export class FeatureIndex {
  readonly size: number;
  readonly #seeds: Uint16Array;
  readonly #features: Int32Array;

  constructor({ seeds, features }: FeatureIndexData) {
    this.#seeds = new Uint16Array(Uint8Array.fromBase64(seeds).buffer);
    this.#features = new Int32Array(Uint8Array.fromBase64(features).buffer);
    this.size = this.#features.length;
  }

  /** The slot of a feature, or -1 if it is not known. */
  find(feature: number): number {
    const slot = slotOf(feature, this.#seeds[bucketOf(feature)] ?? 0, this.size);
    return this.#features[slot] === feature ? slot : -1;
  }
}
