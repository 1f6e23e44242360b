import { BoxIndex } from '../box-index.ts';
import { boundsOf, heightOf, overlapX, overlapY, widthOf, type Box } from '../geometry.ts';
import type { Word } from '../paint/painting.ts';
import { ASCENT, DESCENT } from '../paint/words.ts';
import { commonest, lastOf, runsOf, type NonEmpty } from '../sequences.ts';
import { withoutOverprints } from './overprints.ts';

/** Words that sit side by side: a line, a cell's line, or a piece of either. */
export interface Fragment extends Box {
  words: NonEmpty<Word>;
  size: number;
  baseline: number;
  turned: boolean;
}

// Lengths are in ems.
/** Wider than a space, narrower than the gap between two cells. */
const MAX_SPACE = 0.65;
const MAX_LEADER_GAP = 2.5;
const MAX_OVERSTRIKE = 0.5;
const PROSE_WIDTH = 11;
const PROSE_WORDS = 4;

const MAX_SKEW_DEGREES = 8;
/** Text on one line shares this much of the height of its smaller part, which allows for superscripts. */
const MIN_LINE_OVERLAP = 0.45;
const MAX_SIZE_RATIO = 3;
const DROP_CAP_SCALE = 1.9;
/** What may be painted between the first lines of two cells: the rest of the left one. */
const MAX_WORDS_BETWEEN = 20;

const isTurned = ({ ink }: Word): boolean => ink.angle > MAX_SKEW_DEGREES && ink.angle < 360 - MAX_SKEW_DEGREES;

export const textOfFragment = (fragment: Fragment): string => fragment.words.map((word) => word.text).join(' ');

export const isBold = ({ words }: Fragment): boolean => words.every(({ ink }) => ink.font.bold);

/** Long enough to be a line of running text. */
export function isProse(fragment: Fragment): boolean {
  const { words, size } = fragment;
  return (
    widthOf(fragment) > PROSE_WIDTH * size && (words.length >= PROSE_WORDS || /[\u2e80-\ud7af]/.test(words[0].text))
  );
}

export function toFragment(words: NonEmpty<Word>): Fragment {
  const size =
    commonest(
      words,
      (word) => word.ink.size,
      (word) => word.text.length,
    ) ?? 0;
  const { baseline } = words.find((word) => word.ink.size === size) ?? words[0];
  const { left, top, right, bottom } = boundsOf(words);
  const turned = isTurned(words[0]);
  // The box leaves out scripts and tall symbols, which would make neighbouring lines overlap.
  return turned
    ? { left, top, right, bottom, words, size, baseline, turned }
    : { left, top: baseline - ASCENT * size, right, bottom: baseline + DESCENT * size, words, size, baseline, turned };
}

export function mergeFragments([first, ...rest]: NonEmpty<Fragment>): Fragment {
  return rest.length === 0 ? first : toFragment([...first.words, ...rest.flatMap((fragment) => fragment.words)]);
}

export function onSameLine(a: Box, b: Box): boolean {
  const [lower, taller] = [Math.min(heightOf(a), heightOf(b)), Math.max(heightOf(a), heightOf(b))];
  return overlapY(a, b) > MIN_LINE_OVERLAP * lower && taller < MAX_SIZE_RATIO * lower;
}

export function paintedInTurn(left: Fragment, right: Fragment): boolean {
  const distance = right.words[0].order - lastOf(left.words).order;
  return distance > 0 && distance <= MAX_WORDS_BETWEEN;
}

/** Gathers words that are no more than a space apart: first as they were painted, then wherever they lie. */
export function fragmentsOf(words: Word[], page: Box): Fragment[] {
  const painted = runsOf(withDropCapsLowered(withoutOverprints(words)), follows).map(toFragment);
  return joinNeighbours(painted, page, MAX_SPACE, () => true);
}

function follows(previous: Word, word: Word): boolean {
  const size = Math.max(previous.ink.size, word.ink.size);
  if (isTurned(previous) || isTurned(word)) {
    const gap = -Math.min(overlapX(previous, word), overlapY(previous, word));
    return previous.ink.angle === word.ink.angle && gap < MAX_SPACE * size;
  }
  const gap = word.left - previous.right;

  const isLeader = word.text === '.';
  return (
    gap < (isLeader ? MAX_LEADER_GAP : MAX_SPACE) * size &&
    word.left > previous.left - MAX_OVERSTRIKE * size &&
    (onSameLine(previous, word) || isHighMark(previous, word) || isHighMark(word, previous))
  );
}

/** A footnote's mark may be raised almost clear of its line. */
function isHighMark(mark: Word, word: Word): boolean {
  const isClose = overlapY(mark, word) > -word.ink.size / 10 && overlapX(mark, word) > -word.ink.size / 2;
  return isClose && mark.ink.size < word.ink.size && mark.baseline < word.baseline && /^\d{1,3}$/.test(mark.text);
}

/** Joins each fragment to the next on its line, if that is within `reach` ems and `belong` agrees. */
export function joinNeighbours(
  fragments: Fragment[],
  page: Box,
  reach: number,
  belong: (left: Fragment, right: Fragment, index: BoxIndex<Fragment>) => boolean,
): Fragment[] {
  const level = fragments.filter((fragment) => !fragment.turned).toSorted((a, b) => a.left - b.left);
  const index = new BoxIndex(page, level);
  const taken = new Set<Fragment>();
  const joined = fragments.filter((fragment) => fragment.turned);
  for (const first of level) {
    if (taken.has(first)) continue;
    const chain: NonEmpty<Fragment> = [first];
    taken.add(first);
    for (let last = first; ;) {
      const { left, top, right, bottom, size } = last;
      const [next] = index
        .near({ left, top, right: right + reach * size, bottom })
        .filter((other) => !taken.has(other) && other.left >= left && onSameLine(last, other))
        .toSorted((a, b) => a.left - b.left);
      if (!next || !belong(last, next, index)) break;
      chain.push(next);
      taken.add(next);
      if (next.right > right) last = next;
    }
    joined.push(mergeFragments(chain));
  }
  return joined;
}

/** Sets a drop cap on the first of the lines that it spans, as a letter of that line. */
function withDropCapsLowered(words: Word[]): Word[] {
  return words.map((word, index) => {
    const next = words[index + 1];
    if (!next || word.ink.size < DROP_CAP_SCALE * next.ink.size || !/^[“"‘]?\p{Lu}$/u.test(word.text)) return word;
    const { ink, top, bottom, baseline, left } = next;
    const spansLines = word.baseline > baseline + ink.size / 2 && overlapY(word, next) > 0;
    if (!spansLines || Math.abs(left - word.right) > 2 * ink.size) return word;
    return { ...word, ink, top, bottom, baseline, right: left };
  });
}
