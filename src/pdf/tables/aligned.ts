import { boundsOf, overlapX, splitAcross, type Box } from '../geometry.ts';
import { isBold, isProse, paintedInTurn, textOfFragment, type Fragment } from '../layout/fragments.ts';
import { isCaption, isMarker, isNumeric } from '../layout/wording.ts';
import { countOf, runsOf, type NonEmpty } from '../sequences.ts';
import { textRowsOf, type TextRow } from './text-rows.ts';

/** The most white space between two rows, in ems. */
const MAX_ROW_GAP = 2.4;
/** Rows much smaller than the line above them are not its table. If it is their header, it is found from below. */
const MIN_BODY_SCALE = 0.88;
const MAX_HEADER_GAP = 1.3;
const MAX_HEADER_LINES = 3;
const MAX_WRAPPED_LINES = 4;
/** A refused group with more fragments than this is not tried again from a later row, which would be quadratic. */
const MAX_RETRIED = 24;

/** Offers `accept` each group of fragments that line up in columns: what may be a table without rules. */
export function offerAlignedGroups(fragments: Fragment[], accept: (group: Fragment[]) => boolean): void {
  const rows = textRowsOf(fragments.filter((fragment) => !fragment.turned));
  const used = new Set<Fragment>();
  for (const [index, row] of rows.entries()) {
    for (const seed of seedsOf(row)) {
      if (seed.some((fragment) => used.has(fragment))) continue;
      const body = grow(seed, rows.values().drop(index + 1), used);
      const above = rows.slice(Math.max(0, index - MAX_HEADER_LINES), index).toReversed();
      const group = [...body, ...headerOf(body, above, used)];
      if (group.length === seed.length) continue;
      if (accept(group) || group.length > MAX_RETRIED) for (const fragment of group) used.add(fragment);
    }
  }
}

/** Long text may be a column of the page. It is a cell only if it was painted in turn with a short neighbour. */
function areNeighbouringCells(left: Fragment, right: Fragment, [first]: NonEmpty<Fragment>): boolean {
  if (isProse(left)) return paintedInTurn(left, right) && (!isProse(first) || isNumeric(textOfFragment(right)));
  return !isProse(right) || paintedInTurn(left, right);
}

function seedsOf({ fragments }: TextRow): Fragment[][] {
  return runsOf(fragments, areNeighbouringCells).filter(
    (run) => run.length > 2 || (run.length === 2 && !isMarker(textOfFragment(run[0]))),
  );
}

const columnsOf = (boxes: Box[]): Box[] => splitAcross(boxes).map(boundsOf);

const spanOf = (text: Box, columns: Box[], slack = 0): number =>
  countOf(columns, (column) => overlapX(column, text) > slack);

/** A row's fragments under the table so far, and those beside them that were painted in turn. */
function cellsIn({ fragments }: TextRow, extent: Box): Fragment[] {
  return runsOf(fragments, (left, right, run) => paintedInTurn(left, right) && areNeighbouringCells(left, right, run))
    .filter((run) => run.some((fragment) => overlapX(fragment, extent) > 0))
    .flat();
}

/** Adds the rows below for as long as they keep to the columns. */
function grow(seed: Fragment[], below: Iterable<TextRow>, used: Set<Fragment>): Fragment[] {
  const group = [...seed];
  let columns = columnsOf(seed);
  let { bottom } = boundsOf(seed);
  // Lines of one cell belong to the table only if a row of several follows.
  let pending: Fragment[] = [];
  for (const row of below) {
    if (row.top - bottom > MAX_ROW_GAP * row.size || pending.length > MAX_WRAPPED_LINES) break;
    const cells = cellsIn(row, boundsOf(columns));
    if (cells.length === 0) continue;
    if (group.length === seed.length && cells.every((cell) => cell.size < MIN_BODY_SCALE * (seed[0]?.size ?? 0))) break;
    if (cells.length === 1 && row.size * MIN_BODY_SCALE > (seed[0]?.size ?? 0)) break;
    if (cells.some((cell) => used.has(cell) || spanOf(cell, columns, cell.size / 2) > 1)) break;
    if (cells.length > 1 && cells.every(isProse) && cells.some((cell) => spanOf(cell, columns.slice(0, 1)) > 0)) break;
    pending.push(...cells);
    bottom = row.bottom;
    if (cells.length === 1) continue;
    columns = columnsOf([...columns, ...pending]);
    group.push(...pending);
    pending = [];
  }
  // The last row may wrap as well, but text under the first column is as likely to be what follows the table.
  const wrapped = pending.findIndex((cell) => spanOf(cell, columns.slice(0, 1)) > 0);
  return group.length > seed.length ? [...group, ...(wrapped < 0 ? pending : pending.slice(0, wrapped))] : group;
}

/** The lines just above that name columns, though they may span them or run together. */
function headerOf(body: Fragment[], above: TextRow[], used: Set<Fragment>): Fragment[] {
  const extent = boundsOf(body);
  const columns = columnsOf(body);
  const header: Fragment[] = [];
  // The label of the first group of rows belongs to the table only if a header stands above it.
  let label: Fragment[] = [];
  let { top } = extent;
  for (const row of above) {
    const cells = cellsIn(row, extent);
    const [first] = cells;
    if (!first) continue;
    const reach = MAX_HEADER_GAP * Math.min(row.size, body[0]?.size ?? 0);
    if (top - row.bottom > reach || isCaption(textOfFragment(first)) || cells.some((cell) => used.has(cell))) break;
    top = row.top;
    const inFirstColumn = spanOf(first, columns.slice(0, 1)) > 0;
    if (
      cells.length > 1
        ? !cells.every(isProse) && spanOf(first, columns) < 2
        : !inFirstColumn && namesColumn(first, columns)
    ) {
      header.push(...label.splice(0), ...cells);
    } else if (header.length + label.length === 0 && cells.length === 1 && spanOf(first, columns) === 1) label = cells;
    else return label.length === 0 && isBoldRun(first, columns) ? [...header, ...cells] : header;
  }
  return header;
}

function namesColumn(text: Fragment, columns: Box[]): boolean {
  return spanOf(text, columns) === 1 && !isProse(text) && !textOfFragment(text).endsWith('.');
}

function isBoldRun(text: Fragment, columns: Box[]): boolean {
  return columns.length > 2 && spanOf(text, columns) === columns.length && isBold(text);
}
