import type { CountTokens } from '../clip/output.ts';
import { lastFitting, rankOf } from './breaks.ts';
import type { Gauge, TokenRuler } from './token-ruler.ts';

export interface SplitOptions {
  /** The most tokens in a piece, with its label. */
  budget: number;
  count: CountTokens;
  /** What will stand before each piece. */
  label: string;
  /** The share of its longest possible length that a piece keeps, when it ends early for a better break. */
  fill: number;
}

export interface Piece {
  /** A range of the Markdown, with the header or the fences of a block that it cuts. */
  text: string;
  /** With the label. */
  tokens: number;
  start: number;
  end: number;
}

export interface Break {
  end: number;
  /** A break with a higher bonus is always preferred. */
  bonus: number;
}

/** A piece whose start is settled, and whose end is being looked for. */
export class Draft {
  readonly start: number;
  /** The piece cannot end beyond this offset. */
  readonly reach: number;
  readonly #markdown: string;
  readonly #gauge: Gauge;
  readonly #options: SplitOptions;
  readonly #opening: string;
  readonly #tokensByEnd = new Map<number, number>();

  constructor(ruler: TokenRuler, options: SplitOptions, opening: string, start: number) {
    this.start = start;
    this.#markdown = ruler.text;
    this.#gauge = ruler.from(start, options.label + opening);
    this.reach = this.#gauge.reach(options.budget);
    this.#options = options;
    this.#opening = opening;
  }

  fits(end: number, closing = ''): boolean {
    return end <= this.reach && this.#measure(end, closing) <= this.#options.budget;
  }

  endAt(end: number, closing = ''): Piece {
    const text = this.#opening + this.#markdown.slice(this.start, end) + closing;
    return { text, tokens: this.#measure(end, closing), start: this.start, end };
  }

  /** The piece that ends at the best of these breaks, if any of them fits. They are in the order of the text. */
  endAtBest(breaks: readonly Break[], closing = ''): Piece | undefined {
    const last = breaks[lastFitting(breaks, ({ end }) => this.fits(end, closing))];
    if (!last) return undefined;
    const earliest = this.start + (last.end - this.start) * this.#options.fill;
    let best = { end: last.end, rank: -1 };
    for (const { end, bonus } of breaks) {
      const rank = end >= earliest && end <= last.end ? bonus + rankOf(this.#markdown, end) : -1;
      if (rank >= best.rank && rank >= 0) best = { end, rank };
    }
    // A shorter text can have more tokens.
    return this.endAt(this.fits(best.end, closing) ? best.end : last.end, closing);
  }

  /** An offset lies in one block, so it always comes with the same closing. */
  #measure(end: number, closing: string): number {
    return this.#tokensByEnd.getOrInsertComputed(end, () => this.#gauge.measure(end, closing));
  }
}
