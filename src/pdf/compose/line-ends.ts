import type { Line, Page } from '../layout/blocks.ts';
import { meetUnspaced } from '../scripts.ts';

/** What stands between two lines of a paragraph once they are joined. */
export type Joint = 'space' | 'nothing' | 'drop-hyphen';
export type JointOf = (line: Line, next: Line) => Joint;

const WORD = /\p{L}+(?:-\p{L}+)*/gu;
const BROKEN_WORD = /(\p{L}+-)?(\p{L}+)[-‐]$/u;
const BROKEN_ADDRESS = /(?:https?:|www\.)\S*$/;
const HANGUL = /\p{sc=Hangul}/u;
/** Shorter words, such as "in" and "for", are also syllables. */
const MIN_COMPOUND_PART = 4;
const COMPOUND_PREFIX = /^(?:self|non|well|cross|half|long|short|high|low|full)$/;

/** Learns from the document's own spelling how its lines are joined. */
export function learnJoints(pages: Page[]): JointOf {
  const lines = pages.flatMap((page) => page.blocks.flatMap((block) => (block.kind === 'text' ? block.lines : [])));
  const vocabulary = vocabularyOf(lines);
  // Korean breaks lines inside words. A file that keeps the spaces at the ends of lines shows where it did not.
  const marksWordEnds = lines.some((line) => line.spaceAfter && HANGUL.test(line.text.slice(-1)));

  return (line, { text: next }) => {
    const end = line.text.slice(-80);
    if (meetUnspaced(end, next)) return 'nothing';
    if (marksWordEnds && !line.spaceAfter && HANGUL.test(end.slice(-1)) && HANGUL.test(next.charAt(0)))
      return 'nothing';
    if (BROKEN_ADDRESS.test(end) && continuesAddress(end, next)) return 'nothing';
    if (!/\S[-‐–—/]$/.test(end)) return 'space';
    const [, compound, head] = BROKEN_WORD.exec(end) ?? [];
    const tail = /^\p{L}+/u.exec(next)?.[0];
    if (!head || !tail) return 'nothing';
    // As in "pre- and post-war".
    if (/^(?:and|or|und|oder)$/.test(tail) && !vocabulary.has((head + tail).toLowerCase())) return 'space';
    return isCompound(head, tail, compound !== undefined, vocabulary) ? 'nothing' : 'drop-hyphen';
  };
}

function continuesAddress(end: string, next: string): boolean {
  return /[-_=?&%:]$|\/\/$/.test(end) || /^[a-z\d]*[/_=%-]\S|^[a-z\d]+\.[a-z]/i.test(next);
}

function isCompound(head: string, tail: string, followsHyphen: boolean, vocabulary: Set<string>): boolean {
  const [first, second] = [head.toLowerCase(), tail.toLowerCase()];
  if (vocabulary.has(first + second)) return false;
  // No word is broken after one letter.
  if (followsHyphen && head.length === 1) return true;
  if (vocabulary.has(`${first}-${second}`) || COMPOUND_PREFIX.test(first)) return true;
  if (/\p{Lu}$/u.test(head) !== /^\p{Lu}/u.test(tail) && head.length > 1) return true;
  const isWord = (part: string): boolean => part.length >= MIN_COMPOUND_PART && vocabulary.has(part);
  return isWord(second) && (followsHyphen || isWord(first));
}

function vocabularyOf(lines: Line[]): Set<string> {
  const vocabulary = new Set<string>();
  let broken = false;
  for (const { text } of lines) {
    const words = text.toLowerCase().match(WORD) ?? [];
    const breaks = text.endsWith('-');
    for (const word of words.slice(broken ? 1 : 0, breaks ? -1 : undefined)) vocabulary.add(word);
    broken = breaks;
  }
  return vocabulary;
}
