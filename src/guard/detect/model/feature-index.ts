import { mix } from './features.ts';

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

/** Scales 15 bits of a hash to the number of slots, which is quicker than a remainder. */
export function slotOf(feature: number, seed: number, slots: number): number {
  return ((mix(feature, seed) >>> 15) * slots) >>> 15;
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

  /** Overwrites the first `length` features of a list with the slots of the known ones, and returns their number. */
  keepKnown(list: number[], length: number): number {
    const seeds = this.#seeds;
    const features = this.#features;
    const { size } = this;
    let kept = 0;
    for (let i = 0; i < length; i++) {
      const feature = list[i] ?? 0;
      const slot = slotOf(feature, seeds[bucketOf(feature)] ?? 0, size);
      list[kept] = slot;
      kept += Number(features[slot] === feature);
    }
    return kept;
  }
}
