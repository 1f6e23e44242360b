import { widthOf } from '../geometry.ts';
import type { Word } from '../paint/painting.ts';
import { hasRightToLeft } from '../scripts.ts';
import { countOf, runsOf } from '../sequences.ts';
import type { Span } from './blocks.ts';

type Direction = 'ltr' | 'rtl' | 'number' | 'neutral';

interface Letter {
  text: string;
  span: Span;
  direction: Direction;
}

/** A number with its separators, or one character. */
const UNIT = /\p{Nd}+(?:[.,:/٫٬]\p{Nd}+)*%?|./gsu;
const MIRRORS: Record<string, string> = { '(': ')', ')': '(', '[': ']', ']': '[', '{': '}', '}': '{' };

export function isMostlyRightToLeft(text: string): boolean {
  if (!hasRightToLeft(text)) return false;
  const letters = text.match(/\p{L}/gu) ?? [];
  // Latin names are common in Arabic and Hebrew text, and take more letters than the words around them.
  return 3 * countOf(letters, hasRightToLeft) > letters.length;
}

/** Undoes the bidirectional algorithm: takes a line from left to right, and gives it in the order that it is read. */
export function toLogicalOrder(spans: Span[], rightToLeft: boolean): Span[] {
  const letters = spans.flatMap((span) =>
    (span.text.match(UNIT) ?? []).map((text): Letter => ({ text, span, direction: directionOf(text) })),
  );
  const embedded = rightToLeft ? 'ltr' : 'rtl';
  const ordered = rightToLeft ? letters.toReversed() : letters;
  const logical = withRunsReversed(ordered, embedded);
  const isMirrored = /^[^([{]*[)\]}].*[([{][^)\]}]*$/.test(logical.map((letter) => letter.text).join(''));
  return runsOf(logical, (a, b) => a.span === b.span).map((run) => ({
    ...run[0].span,
    // Some files map a bracket's glyph to its shape, others to its meaning.
    text: run.map(({ text }) => (isMirrored ? (MIRRORS[text] ?? text) : text)).join(''),
  }));
}

/**
 * Vowel marks are painted apart from their words. This puts each into the word under it, to the left of its letter,
 * which is after that letter once the line is reversed.
 */
export function withMarksPlaced(words: Word[]): Word[] {
  const placed: Word[] = [];
  for (const word of words) {
    const base = placed.at(-1);
    if (base && /^\p{M}+$/u.test(word.text)) {
      const index = Math.min(
        Math.floor(((word.left - base.left) / widthOf(base)) * base.text.length),
        base.text.length - 1,
      );
      placed[placed.length - 1] = { ...base, text: base.text.slice(0, index) + word.text + base.text.slice(index) };
    } else placed.push(word);
  }
  return placed;
}

function directionOf(text: string): Direction {
  if (/^\p{Nd}/u.test(text)) return 'number';
  if (hasRightToLeft(text)) return 'rtl';
  return /\p{L}/u.test(text) ? 'ltr' : 'neutral';
}

/** Reverses each run that goes against the line, with the spaces and punctuation inside it. */
function withRunsReversed(letters: Letter[], embedded: Direction): Letter[] {
  const isOuter = ({ direction }: Letter): boolean => direction === (embedded === 'ltr' ? 'rtl' : 'ltr');
  return runsOf(letters, (a, b) => isOuter(a) === isOuter(b)).flatMap((run) => {
    const end = run.findLastIndex(({ direction }) => direction === embedded) + 1;
    // A number after a word of the run is part of it, and comes before that word until the run is reversed.
    const start = run.findIndex(({ direction }) => direction !== 'neutral');
    return end === 0 ? run : [...run.slice(0, start), ...run.slice(start, end).toReversed(), ...run.slice(end)];
  });
}
