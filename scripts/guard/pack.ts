import { UNITS } from '../../src/guard/detect/model/activation.ts';
import { BASE, ZERO } from '../../src/guard/detect/model/digits.ts';
import { bucketOf, BUCKETS, slotOf } from '../../src/guard/detect/model/feature-index.ts';
import type { NetworkData } from '../../src/guard/detect/model/network.ts';
import { place } from './place.ts';

export interface Learnt {
  features: number[];
  /** For each feature and unit, a whole number from `LEAST_WEIGHT` to `MOST_WEIGHT`. */
  weights: Int8Array;
  scale: number;
  bias: number;
}

/** What both a byte and two digits can hold. */
export const LEAST_WEIGHT = -127;
export const MOST_WEIGHT = (ZERO - 1) * (BASE + 1);

/** The last features need a few free slots to choose from. */
const SLOTS_PER_FEATURE = 1.02;

/** Lays out what training has learnt so that the guard can use it as it is. */
export function pack({ features, weights, scale, bias }: Learnt): NetworkData {
  const size = Math.ceil(features.length * SLOTS_PER_FEATURE);
  const byBucket = Map.groupBy(features, bucketOf);
  const buckets = Array.from({ length: BUCKETS }, (_, bucket) => byBucket.get(bucket) ?? []);
  const seeds = place(buckets, (feature, seed) => slotOf(feature, seed, size));

  const slots = new Int32Array(size);
  const rows = Array.from(slots, () => new Int8Array(UNITS));
  for (const [index, feature] of features.entries()) {
    const slot = slotOf(feature, seeds[bucketOf(feature)] ?? 0, size);
    slots[slot] = feature;
    rows[slot] = weights.slice(index * UNITS, (index + 1) * UNITS);
  }
  const isHeavy = (row: Int8Array): boolean => row.some((weight) => highDigit(weight) !== 0);
  return {
    seeds: new Uint8Array(Uint16Array.from(seeds).buffer).toBase64(),
    features: new Uint8Array(slots.buffer).toBase64(),
    lowDigits: packDigits(rows, (weight) => weight - highDigit(weight) * BASE),
    heavySlots: rows.flatMap((row, slot) => (isHeavy(row) ? [slot] : [])),
    highDigits: packDigits(rows.filter(isHeavy), highDigit),
    scale,
    bias,
  };
}

function highDigit(weight: number): number {
  return Math.floor((weight + ZERO) / BASE);
}

function packDigits(rows: Int8Array[], digitOf: (weight: number) => number): string {
  const digits = rows.flatMap((row) => Array.from(row, (weight) => digitOf(weight) + ZERO));
  const byteAt = (index: number): number => (digits[2 * index] ?? 0) + (digits[2 * index + 1] ?? 0) * BASE;
  return Uint8Array.from({ length: digits.length / 2 }, (_, index) => byteAt(index)).toBase64();
}
