import { boundsOf, overlapX, splitAtGaps, type Box } from '../geometry.ts';
import { isProse, textOfFragment, type Fragment } from '../layout/fragments.ts';
import { isCaption, isMarker } from '../layout/wording.ts';
import { countOf, runsOf } from '../sequences.ts';
import { textRowsOf, type TextRow } from './text-rows.ts';

/** The most white space between two rows, in ems. */
const MAX_ROW_GAP = 2;
const MAX_HEADER_LINES = 3;
const MAX_WRAPPED_LINES = 4;

/** Groups of fragments that line up in columns: what may be tables without rules. */
export function alignedGroupsOf(fragments: Fragment[]): Fragment[][] {
  const rows = textRowsOf(fragments.filter((fragment) => !fragment.turned));
  const used = new Set<Fragment>();
  const groups: Fragment[][] = [];
  for (const [index, row] of rows.entries()) {
    for (const seed of seedsOf(row)) {
      if (seed.some((fragment) => used.has(fragment))) continue;
      const body = grow(seed, rows.values().drop(index + 1), used);
      if (body.length === seed.length) continue;
      const above = rows.slice(Math.max(0, index - MAX_HEADER_LINES), index).toReversed();
      const group = [...body, ...headerOf(body, above, used)];
      for (const fragment of group) used.add(fragment);
      groups.push(group);
    }
  }
  return groups;
}

/** Neighbours on one line that look like cells. A short one may be followed by one long one. */
function seedsOf({ fragments }: TextRow): Fragment[][] {
  return runsOf(
    fragments,
    (left, right, run) => !isProse(left) && (!isProse(right) || run.length > 1 || isMarker(textOfFragment(left))),
  ).filter((run) => run.length > 2 || (run.length === 2 && !isMarker(textOfFragment(run[0]))));
}

const columnsOf = (boxes: Box[]): Box[] => splitAtGaps(boxes, (box) => [box.left, box.right]).map(boundsOf);

const spanOf = (fragment: Fragment, columns: Box[]): number =>
  countOf(columns, (column) => overlapX(column, fragment) > 0);

/** Adds the rows below for as long as they keep to the columns. */
function grow(seed: Fragment[], below: Iterable<TextRow>, used: Set<Fragment>): Fragment[] {
  const group = [...seed];
  let columns = columnsOf(seed);
  let { bottom } = boundsOf(seed);
  // Lines of one cell belong to the table only if a row of several follows.
  let pending: Fragment[] = [];
  for (const row of below) {
    if (row.top - bottom > MAX_ROW_GAP * row.size || pending.length > MAX_WRAPPED_LINES) break;
    const extent = boundsOf(columns);
    const cells = row.fragments.filter((fragment) => overlapX(fragment, extent) > 0);
    if (cells.length === 0) continue;
    if (cells.some((cell) => used.has(cell) || spanOf(cell, columns) > 1)) break;
    pending.push(...cells);
    bottom = row.bottom;
    if (cells.length === 1) continue;
    columns = columnsOf([...columns, ...pending]);
    group.push(...pending);
    pending = [];
  }
  // The last row may wrap as well, but text under the first column is as likely to be what follows the table.
  const [first] = columns;
  const wrapped = pending.findIndex((cell) => !first || overlapX(cell, first) > 0);
  return group.length > seed.length ? [...group, ...(wrapped < 0 ? pending : pending.slice(0, wrapped))] : group;
}

/** The lines just above that name columns, though they may span them or run together. */
function headerOf(body: Fragment[], above: TextRow[], used: Set<Fragment>): Fragment[] {
  const extent = boundsOf(body);
  const columns = columnsOf(body);
  const header: Fragment[] = [];
  let { top } = extent;
  for (const row of above) {
    const cells = row.fragments.filter((fragment) => overlapX(fragment, extent) > 0);
    const [first] = cells;
    if (!first) continue;
    const namesColumns = cells.length > 1 || (spanOf(first, columns) === 1 && spanOf(first, columns.slice(0, 1)) === 0);
    const isBoldRun =
      columns.length > 2 && spanOf(first, columns) === columns.length && first.words.every(({ ink }) => ink.font.bold);
    if (top - row.bottom > row.size || isCaption(textOfFragment(first)) || cells.some((cell) => used.has(cell))) break;
    if (!isBoldRun && (!namesColumns || cells.every(isProse))) break;
    header.push(...cells);
    top = row.top;
  }
  return header;
}
