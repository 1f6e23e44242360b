import { boundsOf, encloses, overlapX, splitAtGaps, type Box } from '../geometry.ts';
import { isProse, textOfFragment, type Fragment } from '../layout/fragments.ts';
import { isCaption } from '../layout/wording.ts';
import { runsOf } from '../sequences.ts';
import { SNAP } from './rules.ts';
import { textRowsOf, type TextRow } from './text-rows.ts';

type TextIn = (box: Box) => Fragment[];

/** The tallest plain row between two shaded ones, in points. */
const MAX_STRIPE = 60;
/** How far outside its rules a table's first or last row is looked for, in points. */
const OUTER_ROW_REACH = 16;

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

/** Takes in a row just above or below the rules that has a cell over each cell of the row next to it. */
export function withOuterRows(box: Box, textIn: TextIn): Box {
  const inner = textRowsOf(textIn(box));
  const above = textRowsOf(textIn({ ...box, top: box.top - OUTER_ROW_REACH, bottom: box.top })).at(-1);
  const [below] = textRowsOf(textIn({ ...box, top: box.bottom, bottom: box.bottom + OUTER_ROW_REACH }));
  const belongs = (row: TextRow | undefined, neighbours: TextRow[]): row is TextRow =>
    row !== undefined &&
    row.fragments.length > 1 &&
    !startsCaption(row) &&
    !row.fragments.some(isProse) &&
    encloses({ ...row, left: box.left, right: box.right }, row, SNAP) &&
    neighbours.some((other) => linesUp(row, other));
  return {
    ...box,
    top: belongs(above, inner.slice(0, 2)) ? Math.min(above.top - SNAP, box.top) : box.top,
    bottom: belongs(below, inner.slice(-2)) ? Math.max(below.bottom + SNAP, box.bottom) : box.bottom,
  };
}

function linesUp({ fragments }: TextRow, other: TextRow): boolean {
  const offset = other.fragments.length - fragments.length;
  // The corner of a header is often empty.
  if (offset !== 0 && offset !== 1) return false;
  return fragments.every((cell, index) => overlapX(cell, other.fragments[index + offset] ?? cell) > -cell.size);
}

function startsCaption({ fragments: [first] }: TextRow): boolean {
  return first !== undefined && isCaption(textOfFragment(first));
}
