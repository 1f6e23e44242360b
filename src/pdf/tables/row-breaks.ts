import { centreX, centreY } from '../geometry.ts';
import { isBold, textOfFragment } from '../layout/fragments.ts';
import { isNumeric, startsLowerCase } from '../layout/wording.ts';
import { countBelow, countOf, pairsOf } from '../sequences.ts';
import type { TextRow } from './text-rows.ts';

/** The difference, in ems, that tells the space between rows from the space between the lines of a cell. */
const ROW_SPACING = 0.3;
/** Lines of one cell are closer than this, in ems. */
const MIN_SECTION_GAP = 0.6;
const MAX_OVERLAP = 0.1;

/** The text of a line in each column that has some. */
function cellsOf(row: TextRow, gutters: number[]): Map<number, string> {
  return new Map(row.fragments.map((fragment) => [countBelow(gutters, centreX(fragment)), textOfFragment(fragment)]));
}

/** Whether lines between two rules are rows of figures, rather than one row whose cells wrap. */
export function areRecords(rows: TextRow[], gutters: number[]): boolean {
  const records = countOf(rows, (row) => {
    const cells = cellsOf(row, gutters);
    return (
      cells.has(0) &&
      !startsLowerCase(cells.get(0) ?? '') &&
      cells.entries().some(([column, text]) => column > 0 && isNumeric(text))
    );
  });
  return records >= 2 && 2 * records > rows.length;
}

/** Where lines with no rule between them start a new row. */
export function rowBreaksOf(rows: TextRow[], gutters: number[]): number[] {
  const pairs = pairsOf(rows);
  const gaps = pairs.map(([upper, lower]) => (lower.top - upper.bottom) / lower.size);
  // Where cells are painted whole, a line that is painted before the end of the one above is in the same row.
  const wraps = pairs.map(([upper, lower]) => paintOrderOf(lower, Math.min) < paintOrderOf(upper, Math.max));
  const showsRows = wraps.includes(true) && wraps.includes(false) && !isPaintedByColumns(rows);
  const tightest = Math.max(
    0,
    gaps.reduce((a, b) => Math.min(a, b), Infinity),
  );
  return pairs
    .filter(([upper, lower], index) => {
      const gap = gaps[index] ?? 0;
      // Lines interlock where a short cell is centred beside a tall one.
      if (gap < -MAX_OVERLAP) return false;
      if (showsRows && (wraps[index] || lower.fragments.length > 1)) return !wraps[index];
      const cells = cellsOf(lower, gutters);
      // A sentence that runs on, in cells whose lines are far apart.
      if (!cells.has(0) && cells.values().every(runsOn) && gap < 2 * MIN_SECTION_GAP) return false;
      const isSetApart = gap > MIN_SECTION_GAP && /^\p{Lu}/u.test(cells.get(0) ?? '');
      return (
        isSetApart ||
        endsHeader(upper, lower) ||
        gap > tightest + ROW_SPACING ||
        startsRow(cellsOf(upper, gutters), cells)
      );
    })
    .map(([upper, lower]) => (centreY(upper) + centreY(lower)) / 2);
}

/** Bold names of columns, over a line with no bold in it. */
export function endsHeader(upper: TextRow, lower: TextRow): boolean {
  return upper.fragments.length > 1 && upper.fragments.every(isBold) && !lower.fragments.some(isBold);
}

function paintOrderOf({ fragments }: TextRow, pick: (...orders: number[]) => number): number {
  return pick(...fragments.map(({ words }) => words[0].order));
}

function isPaintedByColumns(rows: TextRow[]): boolean {
  const [first, last] = [
    rows.find((row) => row.fragments.length > 1),
    rows.findLast((row) => row.fragments.length > 1),
  ];
  return !first || !last || paintOrderOf(last, Math.min) < paintOrderOf(first, Math.max);
}

/** A lone letter is a mark, such as an x for a tick. */
const runsOn = (text: string): boolean => startsLowerCase(text) && text.length > 1;

function startsRow(above: Map<number, string>, cells: Map<number, string>): boolean {
  const stacksFigures = cells
    .entries()
    .some(([column, text]) => isNumeric(text) && !text.startsWith('(') && isNumeric(above.get(column) ?? ''));
  if (stacksFigures) return true;
  const label = cells.get(0);
  if (label === undefined || cells.size === 1) return false;
  const isFull = cells.size >= above.size;
  return isFull ? !startsLowerCase(label) || !/\s/.test(above.get(0) ?? '') : !cells.values().some(runsOn);
}
