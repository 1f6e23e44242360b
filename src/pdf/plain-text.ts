import { touches } from './geometry.ts';
import { isMostlyRightToLeft, toLogicalOrder } from './layout/bidi.ts';
import type { Painting, Word } from './paint/painting.ts';
import { WORD_GAP } from './paint/words.ts';
import { hasRightToLeft } from './scripts.ts';

/**
 * A page's text as pdf.js's `getTextContent` gives it: all that is on the page, line by line, in the order of painting.
 * Calling that would parse the page a second time, which takes longer than the whole of the layout.
 */
export function plainTextOf({ page, words }: Painting): string {
  const parts: string[] = [];
  let previous: Word | undefined;
  for (const word of words) {
    if (word.ink.marking.annotation || !touches(word, page)) continue;
    if (previous) parts.push(separatorOf(previous, word));
    parts.push(word.text);
    previous = word;
  }
  const text = parts.join('');
  return hasRightToLeft(text) ? text.split('\n').map(inLogicalOrder).join('\n') : text;
}

function separatorOf(previous: Word, word: Word): string {
  const { size, angle } = word.ink;
  if (angle !== 0) return ' ';
  if (Math.abs(word.baseline - previous.baseline) > Math.max(size, previous.ink.size) / 2) return '\n';
  return previous.spaceAfter || Math.abs(word.left - previous.right) > WORD_GAP * size ? ' ' : '';
}

function inLogicalOrder(line: string): string {
  return toLogicalOrder([{ text: line }], isMostlyRightToLeft(line))[0]?.text ?? '';
}
