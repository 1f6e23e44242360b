import { boundsOf, encloses, overlapX, splitAcross, splitAtGaps, type Box } from '../geometry.ts';
import { isProse, textOfFragment } from '../layout/fragments.ts';
import { isCaption } from '../layout/wording.ts';
import { runsOf } from '../sequences.ts';
import { SNAP } from './rules.ts';
import { textRowsOf, type TextIn, type TextRow } from './text-rows.ts';

/** The tallest plain row between two shaded ones, in points. */
const MAX_STRIPE = 60;
/** How far outside its rules a table's first or last row is looked for, in points. */
const OUTER_ROW_REACH = 18;

/** A table with every other row shaded is drawn as several boxes. This makes them one. */
export function joinStripes(boxes: Box[], textIn: TextIn): Box[] {
  const continues = (upper: Box, lower: Box): boolean => {
    if (Math.abs(upper.right - lower.right) > SNAP || lower.top - upper.bottom > MAX_STRIPE) return false;
    const rows = textRowsOf(textIn({ ...upper, top: upper.bottom, bottom: lower.top }));
    return rows.some((row) => row.fragments.length > 1) && !rows.some(startsCaption);
  };
  return splitAtGaps(boxes, (box) => [box.left, box.left], SNAP)
    .flatMap((aligned) =>
      runsOf(
        aligned.toSorted((a, b) => a.top - b.top),
        continues,
      ),
    )
    .map(boundsOf);
}

/** Takes in a row just above or below the rules that has a cell in each column. */
export function withOuterRows(box: Box, textIn: TextIn): Box {
  const columns = splitAcross(textIn(box)).map(boundsOf);
  const above = textRowsOf(textIn({ ...box, top: box.top - OUTER_ROW_REACH, bottom: box.top })).at(-1);
  const [below] = textRowsOf(textIn({ ...box, top: box.bottom, bottom: box.bottom + OUTER_ROW_REACH }));
  const belongs = (row: TextRow | undefined): row is TextRow =>
    row !== undefined &&
    row.fragments.length > 1 &&
    !startsCaption(row) &&
    !row.fragments.some(isProse) &&
    encloses({ ...row, left: box.left, right: box.right }, row, SNAP) &&
    linesUp(row, columns);
  return {
    ...box,
    top: belongs(above) ? Math.min(above.top - SNAP, box.top) : box.top,
    bottom: belongs(below) ? Math.max(below.bottom + SNAP, box.bottom) : box.bottom,
  };
}

function linesUp({ fragments }: TextRow, columns: Box[]): boolean {
  const offset = columns.length - fragments.length;
  const starts = fragments.map((cell) => columns.findIndex((column) => Math.abs(column.left - cell.left) < 1));
  // Cells that start exactly at their columns may leave some empty.
  if (2 * fragments.length > columns.length && starts[0] === 0 && !starts.includes(-1)) return true;
  // The corner of a header is often empty.
  if (offset !== 0 && offset !== 1) return false;
  return fragments.every((cell, index) => overlapX(cell, columns[index + offset] ?? cell) > -cell.size);
}

function startsCaption({ fragments: [first] }: TextRow): boolean {
  return first !== undefined && isCaption(textOfFragment(first));
}
