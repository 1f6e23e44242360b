import { BoxIndex } from '../box-index.ts';
import { overlapX, type Box } from '../geometry.ts';
import { medianOf, type NonEmpty } from '../sequences.ts';
import type { Line } from './blocks.ts';
import { endsSentence, startsLowerCase } from './wording.ts';

// Leading is the distance between baselines, in ems.
const MIN_LEADING = 0.5;
const SINGLE_SPACING = 1.55;
const MAX_LEADING = 2.9;
const LEADING_TOLERANCE = 1.15;
const SIZE_TOLERANCE = 1.09;

export const leadingOf = (upper: Line, lower: Line): number => (lower.baseline - upper.baseline) / lower.style.size;

export function isSameSize(a: Line, b: Line): boolean {
  return Math.max(a.style.size, b.style.size) <= SIZE_TOLERANCE * Math.min(a.style.size, b.style.size);
}

/** Gathers lines of one size that sit under one another. A stack never crosses from one column into another. */
export function stacksOf(lines: Line[], page: Box): NonEmpty<Line>[] {
  const level = lines.filter((line) => !line.turned).toSorted((a, b) => a.baseline - b.baseline);
  const index = new BoxIndex(page, level);
  const pairs = level.flatMap((lower) => {
    const upper = soleLineAbove(lower, index);
    return upper && isSameSize(upper, lower) ? [{ upper, lower, leading: leadingOf(upper, lower) }] : [];
  });
  // A sentence that runs on shows how text of its size is spaced on this page.
  const runOn = pairs.filter(
    ({ upper, lower }) =>
      !endsSentence(upper.text) && (startsLowerCase(lower.text) || !/[A-Z\d]/.test(lower.text.charAt(0))),
  );
  const usualLeading = new Map<number, number>();
  for (const [size, group] of Map.groupBy(runOn, ({ lower }) => Math.round(lower.style.size))) {
    usualLeading.set(size, medianOf(group.map(({ leading }) => leading)) ?? 0);
  }
  const close = pairs.filter(({ lower, leading }) => {
    return (
      leading <= Math.max(SINGLE_SPACING, LEADING_TOLERANCE * (usualLeading.get(Math.round(lower.style.size)) ?? 0))
    );
  });
  const uppers = new Map<Line, Line>();
  for (const [upper, [pair, ...rivals]] of Map.groupBy(close, (candidate) => candidate.upper)) {
    if (pair && rivals.length === 0) uppers.set(pair.lower, upper);
  }

  const stacks: NonEmpty<Line>[] = lines.filter((line) => line.turned).map((line) => [line]);
  const stackOf = new Map<Line | undefined, NonEmpty<Line>>();
  for (const line of level) {
    let stack = stackOf.get(uppers.get(line));
    if (stack) stack.push(line);
    else stacks.push((stack = [line]));
    stackOf.set(line, stack);
  }
  return stacks;
}

function soleLineAbove(line: Line, index: BoxIndex<Line>): Line | undefined {
  const [nearest, rival] = index
    .near({ left: line.left, right: line.right, top: line.baseline - MAX_LEADING * line.style.size, bottom: line.top })
    .filter((other) => overlapX(other, line) > 0 && leadingOf(other, line) > MIN_LEADING)
    .toSorted((a, b) => b.baseline - a.baseline);
  return nearest && rival && leadingOf(rival, nearest) < MIN_LEADING && isSameSize(rival, nearest)
    ? undefined
    : nearest;
}
