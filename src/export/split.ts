import type { Block } from './blocks.ts';
import { breaksWithin, lastFitting, resumeAfter } from './breaks.ts';
import { Draft, type Piece, type SplitOptions } from './draft.ts';
import { type Frame, frameOf, NO_FRAME } from './frame.ts';
import { leadsIn } from './outline.ts';
import { TokenRuler } from './token-ruler.ts';

/** A header that takes more of the budget than this leaves too little room for rows, and is not repeated. */
const MAX_FRAME_SHARE = 0.75;

/** Cuts one Markdown text into pieces within a budget of tokens, for chunks and for parts. */
export class Splitter {
  readonly #markdown: string;
  readonly #options: SplitOptions;
  readonly #ruler: TokenRuler;
  readonly #frames = new Map<Block, Frame>();

  constructor(markdown: string, options: SplitOptions) {
    this.#markdown = markdown;
    this.#options = options;
    this.#ruler = new TokenRuler(markdown, options.count);
  }

  /** The pieces of a run of blocks. */
  split(run: readonly Block[]): Piece[] {
    const blocks = this.#unpack(run);
    const pieces: Piece[] = [];
    let offset = 0;
    for (let index = 0, block = blocks[0]; block; block = blocks[index]) {
      if (offset >= block.end) {
        index++;
        continue;
      }
      const piece = this.#nextPiece(blocks, index, block, Math.max(offset, block.start));
      pieces.push(piece);
      offset = resumeAfter(this.#markdown, piece.end);
    }
    return pieces;
  }

  /** A list or a quotation that is too big gives way to the blocks in it. */
  #unpack(blocks: readonly Block[]): Block[] {
    return blocks.flatMap((block) =>
      block.children.length === 0 || this.#fitsAlone(block) ? block : this.#unpack(block.children),
    );
  }

  #nextPiece(blocks: readonly Block[], index: number, first: Block, start: number): Piece {
    const { opening } = start > first.start ? this.#frameOf(first) : NO_FRAME;
    const draft = new Draft(this.#ruler, this.#options, opening, start);
    let beyond = index;
    while ((blocks[beyond]?.end ?? Infinity) <= draft.reach) beyond++;
    const near = blocks.slice(index, beyond);
    const whole = near.slice(0, lastFitting(near, ({ end }) => draft.fits(end)) + 1);
    const next = blocks[index + whole.length];
    const wholeEnd = whole.at(-1)?.end;
    if (!next) return draft.endAt(wholeEnd ?? start);

    const breaks = whole.flatMap((block, at) => {
      const level = blocks[index + at + 1]?.heading?.level;
      return leadsIn(block) ? [] : { end: block.end, bonus: level ? 7 - level : 0 };
    });
    const piece = draft.endAtBest(breaks);
    if (piece) return piece;
    if (wholeEnd === undefined) return this.#cut(draft, next, false) ?? this.#refuse();
    return (this.#fitsAlone(next) ? undefined : this.#cut(draft, next, true)) ?? draft.endAt(wholeEnd);
  }

  /** Ends a piece within a block. With `canWait`, a row or a line of code is left whole for the next piece. */
  #cut(draft: Draft, block: Block, canWait: boolean): Piece | undefined {
    const { opening, closing } = this.#frameOf(block);
    const from = Math.max(draft.start, block.start + opening.length);
    for (const ends of breaksWithin(this.#markdown, from, Math.min(draft.reach, block.end - 1))) {
      const breaks = ends.map((end) => ({ end, bonus: 0 }));
      const piece = draft.endAtBest(breaks, closing);
      if (piece || (canWait && (block.kind === 'table' || block.kind === 'code'))) return piece;
    }
    return undefined;
  }

  #fitsAlone({ start, end }: Block): boolean {
    return new Draft(this.#ruler, this.#options, '', start).fits(end);
  }

  #frameOf(block: Block): Frame {
    return this.#frames.getOrInsertComputed(block, () => {
      const { budget, count, label } = this.#options;
      const frame = frameOf(block, this.#markdown);
      return count(frame.opening + frame.closing) <= (budget - count(label)) * MAX_FRAME_SHARE ? frame : NO_FRAME;
    });
  }

  #refuse(): never {
    throw new RangeError(`A budget of ${this.#options.budget} tokens leaves no room for text.`);
  }
}
