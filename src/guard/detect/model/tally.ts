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

/** Adds up the weights of one sentence's features. Each counts once, so that repeating a word gains nothing. */
export class Tally implements Features {
  readonly #index: FeatureIndex;
  readonly #low: Digits;
  readonly #high: Digits;
  /** For each slot, its row of higher digits plus one. */
  readonly #highRows: Uint16Array;
  /** For each slot, the sentence in which it was last counted. */
  readonly #counted: Float64Array;
  #sentence = 1;

  constructor(data: WeightData) {
    this.#index = new FeatureIndex(data);
    this.#low = new Digits(data.lowDigits, 1);
    this.#high = new Digits(data.highDigits, BASE);
    this.#counted = new Float64Array(this.#index.size);
    this.#highRows = new Uint16Array(this.#index.size);
    data.heavySlots.forEach((slot, row) => (this.#highRows[slot] = row + 1));
  }

  add(feature: number): void {
    const slot = this.#index.find(feature);
    if (slot < 0 || this.#counted[slot] === this.#sentence) return;
    this.#counted[slot] = this.#sentence;
    this.#low.note(slot);
    const highRow = this.#highRows[slot];
    if (highRow) this.#high.note(highRow - 1);
  }

  /** The total so far, after which the next sentence begins. */
  drain(): Activation {
    const total = noActivation();
    this.#low.drainInto(total);
    this.#high.drainInto(total);
    this.#sentence++;
    return total;
  }
}
