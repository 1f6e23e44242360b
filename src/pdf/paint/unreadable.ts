import { countOf, runsOf } from '../sequences.ts';
import { UNKNOWN_GLYPH } from './glyph-text.ts';
import type { Word } from './painting.ts';

/** Tells the reader of a copy that something is missing here. */
export const UNREADABLE = '[unreadable text]';

/** Fewer or shorter unknown words are bullets, or the pieces of large brackets. */
const MIN_UNKNOWN_WORDS = 5;
const UNKNOWN_WORD = UNKNOWN_GLYPH.repeat(3);

/** Puts a marker in place of each passage in a font that maps no glyphs, whose few letters are only its codes. */
export function withUnreadableMarked(words: Word[]): Word[] {
  const unknown = words.filter(({ text }) => text.includes(UNKNOWN_WORD));
  const fontOf = (word: Word): string => word.ink.font.name;
  const unmapped = new Set<string>();
  for (const [font, { length }] of Map.groupBy(unknown, fontOf)) {
    if (
      length >= MIN_UNKNOWN_WORDS &&
      2 * length > countOf(words, (word) => fontOf(word) === font && word.text.length > 2)
    )
      unmapped.add(font);
  }
  if (unmapped.size === 0) return words;
  const isUnreadable = (word: Word): boolean => unmapped.has(fontOf(word));
  return runsOf(words, (a, b) => isUnreadable(a) && isUnreadable(b)).map(([word]) =>
    isUnreadable(word) ? { ...word, text: UNREADABLE, spaceAfter: true } : word,
  );
}
