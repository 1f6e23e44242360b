import type { CountTokens } from '../clip/output.ts';

/**
 * Both encodings split text by a pattern before they merge bytes, and no token crosses such a split. They always split
 * before the first of a run of spaces, and between a letter and punctuation other than an apostrophe.
 */
const SEAM = /[^\s\u0085](?= )|[a-zA-Z\dぁ-ゖ一-鿿](?=[\r\n!-&(-/:-@[-`{-~、。，])/;

/** Shorter steps mean more calls to the tokenizer, and longer ones more text to count again at the ends of a range. */
const MIN_STEP = 64;
const MAX_STEP = 512;

/** About the most that a cut away from a seam adds to the count. */
const CUT_COST = 2;

export interface Gauge {
  /** An offset that no range can pass within the budget. It is up to a step too far. */
  reach: (budget: number) => number;
  /** The exact count of the range that ends at `end`, with `after` behind it. */
  measure: (end: number, after: string) => number;
}

/** Counts a text once, in steps, and can then give the exact count of any range for the cost of its two ends. */
export class TokenRuler {
  readonly text: string;
  readonly #count: CountTokens;
  /** Where each step begins, and where the text ends. */
  readonly #marks = [0];
  /** The tokens before each mark. */
  readonly #tokens = [0];
  /** How many of the marks up to each one are not on a seam. */
  readonly #cuts = [0];

  constructor(text: string, count: CountTokens) {
    this.text = text;
    this.#count = count;
    for (let start = 0, tokens = 0, cuts = 0; start < text.length;) {
      const seam = text.slice(start + MIN_STEP, start + MAX_STEP).search(SEAM);
      const end = Math.min(start + (seam < 0 ? MAX_STEP : MIN_STEP + seam + 1), text.length);
      const isCut = seam < 0 && end < text.length;
      tokens += count(text.slice(start, end)) - (isCut ? CUT_COST : 0);
      this.#marks.push((start = end));
      this.#tokens.push(tokens);
      this.#cuts.push(isCut ? ++cuts : cuts);
    }
  }

  /** Measures the ranges that begin at `start`, as they count with `before` in front of them. */
  from(start: number, before: string): Gauge {
    const { text } = this;
    const first = firstAbove(this.#marks, start);
    const isOnSeam = this.#cuts[first] === this.#cuts[first - 1];
    const head = isOnSeam ? this.#count(before + text.slice(start, this.#marks[first])) : 0;
    const origin = (this.#tokens[first] ?? Infinity) - head;
    return {
      reach: (budget) => this.#marks[Math.max(first, firstAbove(this.#tokens, origin + budget))] ?? text.length,
      measure: (end, after) => {
        const last = firstAbove(this.#marks, end - 1) - 1;
        if (last < first || this.#cuts[first - 1] !== this.#cuts[last]) {
          return this.#count(before + text.slice(start, end) + after);
        }
        return (this.#tokens[last] ?? 0) - origin + this.#count(text.slice(this.#marks[last], end) + after);
      },
    };
  }
}

function firstAbove(ascending: readonly number[], value: number): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ascending[middle] ?? Infinity) > value) high = middle;
    else low = middle + 1;
  }
  return low;
}
