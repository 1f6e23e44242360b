import { centreX, centreY, heightOf, overlapX, splitAtGaps, widthOf, type Box } from '../geometry.ts';
import { toFragment, type Fragment } from '../layout/fragments.ts';
import { countBelow, pairsOf, runsOf, sumOf } from '../sequences.ts';
import { guttersOf, supportOf } from './columns.ts';
import { areRecords, endsHeader, rowBreaksOf } from './row-breaks.ts';
import { SNAP, type Rules } from './rules.ts';
import { textRowsOf, type TextRow } from './text-rows.ts';

/** A boundary between two columns or two rows. It has no rules if only white space shows it. */
export interface Divider {
  at: number;
  rules: Box[];
}

export interface Grid {
  box: Box;
  columns: Divider[];
  rows: Divider[];
  fragments: Fragment[];
}

/** The share of a ruled column's lines that must agree before white space divides it further. */
const MIN_GUTTER_SUPPORT = 0.6;
const MIN_GUTTER_LINES = 3;
/** With this many bands, rules divide every row, and not only the header from the body. */
const MIN_RULED_BANDS = 4;

export const positionsOf = (dividers: Divider[]): number[] => dividers.map((divider) => divider.at);

/** Divides the text in a box into columns and rows, by rules where there are any and by white space elsewhere. */
export function gridOf(box: Box, text: Fragment[], { level, upright }: Rules): Grid {
  const ruledColumns = dividersOf(
    upright.filter((rule) => heightOf(rule) > 2 * SNAP),
    'left',
    box.left,
    box.right,
  );
  let fragments = text.flatMap((fragment) => splitAtRules(fragment, ruledColumns));
  const columns = withGutters(ruledColumns, fragments);
  fragments = fragments.flatMap((fragment) => splitRunTogether(fragment, columns, box));

  const underlines = (rule: Box): boolean =>
    text.some(
      (other) => Math.abs(rule.top - other.baseline) < other.size / 4 && overlapX(rule, other) > widthOf(rule) - SNAP,
    );
  const ruledRows = dividersOf(
    level.filter((rule) => widthOf(rule) > widthOf(box) / 2 || !underlines(rule)),
    'top',
    box.top,
    box.bottom,
  );
  const rows = withRowBreaks(ruledRows, fragments, positionsOf(columns), ruledColumns.length > 0);
  return { box, columns, rows, fragments };
}

function dividersOf(rules: Box[], side: 'left' | 'top', start: number, end: number): Divider[] {
  const inner = rules.filter((rule) => rule[side] > start + SNAP && rule[side] < end - SNAP);
  return splitAtGaps(inner, (rule) => [rule[side], rule[side]], SNAP).map((group) => ({
    at: sumOf(group, (rule) => rule[side]) / group.length,
    rules: group,
  }));
}

function splitAtRules(fragment: Fragment, columns: Divider[]): Fragment[] {
  const y = centreY(fragment);
  const crossing = columns.filter(
    ({ at, rules }) =>
      at > fragment.left && at < fragment.right && rules.some((rule) => rule.top < y && rule.bottom > y),
  );
  return crossing.length === 0 ? [fragment] : splitAt(fragment, positionsOf(crossing));
}

function splitAt({ words }: Fragment, positions: number[]): Fragment[] {
  return runsOf(words, (a, b) => countBelow(positions, centreX(a)) === countBelow(positions, centreX(b))).map(
    toFragment,
  );
}

/** Headers that fill their columns are only a space apart. Unlike a spanning one, each starts anew in its column. */
function splitRunTogether(fragment: Fragment, columns: Divider[], box: Box): Fragment[] {
  const crossing = columns.filter(({ at, rules }) => rules.length === 0 && at > fragment.left && at < fragment.right);
  if (crossing.length === 0) return [fragment];
  const parts = splitAt(fragment, positionsOf(crossing));
  const fromFirstColumn = fragment.left < (columns[0]?.at ?? box.left);
  const startAnew = parts.every((part) => /^[\p{Lu}\d]/u.test(part.words[0].text));
  return startAnew && parts.length > crossing.length && (fromFirstColumn || parts.length > 3) ? parts : [fragment];
}

function withGutters(ruled: Divider[], fragments: Fragment[]): Divider[] {
  const positions = positionsOf(ruled);
  const gutters = Map.groupBy(fragments, (fragment) => countBelow(positions, centreX(fragment)))
    .values()
    .flatMap((column) => {
      const rows = textRowsOf(column);
      const needed = ruled.length > 0 ? Math.max(MIN_GUTTER_LINES, MIN_GUTTER_SUPPORT * rows.length) : 0;
      return guttersOf(rows).filter((gutter) => supportOf(gutter, rows) >= needed);
    });
  return [...ruled, ...gutters.map((at) => ({ at, rules: [] }))].toSorted((a, b) => a.at - b.at);
}

function withRowBreaks(ruled: Divider[], fragments: Fragment[], gutters: number[], isLattice: boolean): Divider[] {
  const positions = positionsOf(ruled);
  const downwards = fragments.toSorted((a, b) => centreY(a) - centreY(b));
  const bands = [...Map.groupBy(downwards, (fragment) => countBelow(positions, centreY(fragment))).values()].map(
    textRowsOf,
  );
  const everyRowRuled = bands.length >= MIN_RULED_BANDS || (isLattice && bands.length > 1);
  const breaks = bands.flatMap((rows, index) => {
    if (areRecords(rows, gutters)) return rowBreaksOf(rows, gutters);
    if (index === 0 && bands.length > 1) return isLattice ? [] : headerBreaksOf(rows, gutters);
    return everyRowRuled && !areFullLines(rows, gutters) ? [] : rowBreaksOf(rows, gutters);
  });
  return [...ruled, ...breaks.map((at) => ({ at, rules: [] }))].toSorted((a, b) => a.at - b.at);
}

/** Wrapped cells end at different lines, so many lines with text in every column are rows. */
function areFullLines(rows: TextRow[], gutters: number[]): boolean {
  return rows.length > MIN_GUTTER_LINES && rows.every((row) => row.fragments.length > gutters.length);
}

const isUnits = ({ fragments }: TextRow): boolean => fragments.every(({ words }) => /^[([]/.test(words[0].text));

/** The lines above the first rule are one row, but for a line that names groups of columns, and a first row of the body. */
function headerBreaksOf(rows: TextRow[], gutters: number[]): number[] {
  const spans = ({ left, right }: Box): boolean => countBelow(gutters, left) !== countBelow(gutters, right);
  return pairsOf(rows)
    .filter(([upper, lower]) => upper.fragments.some(spans) || (endsHeader(upper, lower) && !isUnits(lower)))
    .map(([upper, lower]) => (centreY(upper) + centreY(lower)) / 2);
}
