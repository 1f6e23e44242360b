import { overlapX, widthOf } from '../geometry.ts';
import type { Word } from '../paint/painting.ts';

/** Words are compared within strips this many points high. */
const ROW_HEIGHT = 8;
/** In ems. */
const MAX_SHIFT = 1 / 6;

const rowOf = (y: number): number => Math.floor(y / ROW_HEIGHT);

/** Shadows and faked bold paint the same word twice, a little apart. */
export function withoutOverprints(words: Word[]): Word[] {
  const seen = new Map<number, Word[]>();
  return words.filter((word) => {
    const slack = Math.min(MAX_SHIFT * word.ink.size, widthOf(word) / 3, ROW_HEIGHT);
    const isSame = (other: Word): boolean =>
      Math.abs(other.left - word.left) <= slack && Math.abs(other.top - word.top) <= slack && other.text === word.text;
    for (let row = rowOf(word.top - slack); row <= rowOf(word.top + slack); row++) {
      if (seen.get(row)?.some(isSame)) return false;
    }
    seen.getOrInsert(rowOf(word.top), []).push(word);
    return true;
  });
}

/**
 * Some programs paint a few letters of a line, spaced apart, and then the whole line over them. Takes words from left
 * to right, and leaves out each one that lies under others which spell it.
 */
export function withoutUnderprints(words: Word[]): Word[] {
  return words.filter((word, index) => {
    const over = words
      .slice(Math.max(0, index - 1), index + 2 * word.text.length + 1)
      .filter(
        (other) => other !== word && other.baseline === word.baseline && overlapX(other, word) > widthOf(other) / 2,
      );
    const letters = over.map(({ text }) => text).join('');
    return letters.length <= word.text.length || !isSubsequence(word.text, letters);
  });
}

function isSubsequence(part: string, whole: string): boolean {
  let next = 0;
  for (const letter of whole) if (part.startsWith(letter, next)) next += letter.length;
  return next === part.length;
}
