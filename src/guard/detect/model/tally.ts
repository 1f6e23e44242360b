import { type Activation, noActivation } from './activation.ts';
import { BASE, Digits } from './digits.ts';
import { FeatureIndex, type FeatureIndexData } from './feature-index.ts';
import type { Features } from './features.ts';

export interface WeightData extends FeatureIndexData {
  /** The lower digit of each weight, in a row for each slot. Nine features in ten need no other. */
  lowDigits: string;
  /** The slots of the other features, and a row of higher digits for each. */
  heavySlots: number[];
  highDigits: string;
}

/**
 * Adds up the weights of one sentence's features. Each counts once, so that repeating a word gains nothing.
 *
 * No processor can predict which features are known. So a list is filtered without a branch: each item is written in
 * any case, and the end of the list moves on only if it stays.
 */
export class Tally implements Features {
  readonly #index: FeatureIndex;
  readonly #low: Digits;
  readonly #high: Digits;
  /** For each slot, its row of higher digits plus one. */
  readonly #highRows: Uint16Array;
  /** For each slot, the sentence in which it was last counted. */
  readonly #counted: Float64Array;
  #sentence = 0;
  /** Features as they come, which `drain` turns into rows in place. */
  readonly #list: number[] = [];
  #length = 0;

  constructor(data: WeightData) {
    this.#index = new FeatureIndex(data);
    this.#low = new Digits(data.lowDigits, 1);
    this.#high = new Digits(data.highDigits, BASE);
    this.#counted = new Float64Array(this.#index.size);
    this.#highRows = new Uint16Array(this.#index.size);
    data.heavySlots.forEach((slot, row) => (this.#highRows[slot] = row + 1));
  }

  add(feature: number): void {
    this.#list[this.#length++] = feature;
  }

  /** The total so far, after which the next sentence begins. */
  drain(): Activation {
    const total = noActivation();
    const slots = this.#keepDistinct(this.#index.keepKnown(this.#list, this.#length));
    this.#low.addRows(this.#list, slots, total);
    this.#high.addRows(this.#list, this.#keepHighRows(slots), total);
    this.#length = 0;
    return total;
  }

  #keepDistinct(length: number): number {
    const list = this.#list;
    const counted = this.#counted;
    const sentence = ++this.#sentence;
    let kept = 0;
    for (let i = 0; i < length; i++) {
      const slot = list[i] ?? 0;
      list[kept] = slot;
      kept += Number(counted[slot] !== sentence);
      counted[slot] = sentence;
    }
    return kept;
  }

  #keepHighRows(length: number): number {
    const list = this.#list;
    const highRows = this.#highRows;
    let kept = 0;
    for (let i = 0; i < length; i++) {
      const row = (highRows[list[i] ?? 0] ?? 0) - 1;
      list[kept] = row;
      kept += Number(row >= 0);
    }
    return kept;
  }
}
