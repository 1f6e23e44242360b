import { type Activation, UNITS } from './activation.ts';

/** A weight is written in this base, with digits from -8 to 7 that are stored as 0 to 15. */
export const BASE = 16;
export const ZERO = BASE / 2;

const DIGITS_PER_WORD = 8;
const WORDS_PER_ROW = UNITS / DIGITS_PER_WORD;
/** Two digits of a word, far enough apart that the sums of 4,000 rows do not meet. A sentence has under 1,000. */
const TWO_DIGITS = 0x000f000f;

/** Rows of one digit for each unit. Rows are noted one by one and then summed together, two units at a time. */
export class Digits {
  readonly #words: Int32Array;
  readonly #worth: number;
  readonly #noted: Uint16Array;
  #count = 0;

  /** `packed` has two digits a byte, the lower half first, in Base64. `worth` is what a digit of 1 adds to a weight. */
  constructor(packed: string, worth: number) {
    this.#words = new Int32Array(Uint8Array.fromBase64(packed).buffer);
    this.#worth = worth;
    this.#noted = new Uint16Array(this.#words.length / WORDS_PER_ROW);
  }

  note(row: number): void {
    this.#noted[this.#count++] = row;
  }

  /** Adds the noted rows to `total`, and forgets them. */
  drainInto(total: Activation): void {
    if (this.#count === 0) return;
    for (let word = 0; word < WORDS_PER_ROW; word++) this.#addWord(word, total);
    this.#count = 0;
  }

  #addWord(word: number, total: Activation): void {
    const words = this.#words;
    const noted = this.#noted;
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let i = 0; i < this.#count; i++) {
      const digits = words[(noted[i] ?? 0) * WORDS_PER_ROW + word] ?? 0;
      first += digits & TWO_DIGITS;
      second += (digits >> 4) & TWO_DIGITS;
      third += (digits >> 8) & TWO_DIGITS;
      fourth += (digits >> 12) & TWO_DIGITS;
    }
    const unit = word * DIGITS_PER_WORD;
    this.#addSums(first, unit, total);
    this.#addSums(second, unit + 1, total);
    this.#addSums(third, unit + 2, total);
    this.#addSums(fourth, unit + 3, total);
  }

  #addSums(sums: number, unit: number, total: Activation): void {
    const zeros = ZERO * this.#count;
    const partner = unit + DIGITS_PER_WORD / 2;
    total[unit] = (total[unit] ?? 0) + ((sums & 0xffff) - zeros) * this.#worth;
    total[partner] = (total[partner] ?? 0) + ((sums >>> 16) - zeros) * this.#worth;
  }
}
