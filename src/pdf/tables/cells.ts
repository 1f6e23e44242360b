import { centreX, centreY, overlapX, type Box } from '../geometry.ts';
import type { Cell } from '../layout/blocks.ts';
import { mergeFragments, textOfFragment, type Fragment } from '../layout/fragments.ts';
import { toLine } from '../layout/line.ts';
import { isNumeric } from '../layout/wording.ts';
import { countBelow, countOf } from '../sequences.ts';
import { positionsOf, type Divider, type Grid } from './grid.ts';
import { textRowsOf } from './text-rows.ts';

export const MAX_HEADER_ROWS = 3;

/** A cell as the ranges of columns and rows that it takes up, ends included. */
interface Area extends Box {
  fragments: Fragment[];
}

/** The grid's cells, row by row. Cells with no border between them are merged, and empty rows and columns dropped. */
export function cellsOf(grid: Grid): Cell[][] {
  const areas = areasOf(grid);
  const filled = areas.filter((area) => area.fragments.length > 0);
  const startsOf = (side: 'left' | 'top'): number[] =>
    [...new Set(filled.map((area) => area[side]))].toSorted((a, b) => a - b);
  const [columns, rows] = [startsOf('left'), startsOf('top')];
  const cells: { left: number; cell: Cell }[][] = rows.map(() => []);
  for (const { left, top, right, bottom, fragments } of areas) {
    const colSpan = countBelow(columns, right + 1) - countBelow(columns, left);
    const rowSpan = countBelow(rows, bottom + 1) - countBelow(rows, top);
    const lines = textRowsOf(fragments).flatMap(({ fragments: [first, ...rest] }) =>
      first ? [toLine(mergeFragments([first, ...rest]), new Map())] : [],
    );
    if (colSpan > 0 && rowSpan > 0) cells[countBelow(rows, top)]?.push({ left, cell: { lines, colSpan, rowSpan } });
  }
  return cells.map((row) => row.toSorted((a, b) => a.left - b.left).map(({ cell }) => cell));
}

function areasOf({ box, columns, rows, fragments }: Grid): Area[] {
  const [xs, ys] = [positionsOf(columns), positionsOf(rows)];
  const width = xs.length + 1;
  const middleX = (x: number): number => ((xs[x - 1] ?? box.left) + (xs[x] ?? box.right)) / 2;
  const middleY = (y: number): number => ((ys[y - 1] ?? box.top) + (ys[y] ?? box.bottom)) / 2;
  const slots = Map.groupBy(fragments, (text) => countBelow(ys, centreY(text)) * width + countBelow(xs, centreX(text)));
  const textAt = (x: number, y: number): Fragment[] => slots.get(y * width + x) ?? [];
  const byRow = Map.groupBy(fragments, (text) => countBelow(ys, centreY(text)));

  /** Whether the slot runs on into the one on its right. */
  const opensRight = (x: number, y: number): boolean => {
    const divider = columns[x];
    if (!divider) return false;
    const crossed = (byRow.get(y) ?? []).some(
      (text) => text.left < divider.at - text.size / 2 && text.right > divider.at + text.size / 2,
    );
    const bothFilled = textAt(x, y).length > 0 && textAt(x + 1, y).length > 0;
    if (bothFilled) return false;
    return (
      crossed ||
      isUnderlinedTogether(x, y) ||
      (isBroken(divider, 'top', 'bottom', middleY(y)) &&
        columns.every((other) => other.rules.length > 0) &&
        !isUnruledRow(y))
    );
  };
  /** A short rule under a header shows which columns it spans. */
  const isUnderlinedTogether = (x: number, y: number): boolean => {
    const rule = rows[y]?.rules.find(({ left, right }) => left < middleX(x) && right > middleX(x + 1));
    if (!rule || y >= MAX_HEADER_ROWS || rule.left < middleX(0) || columns[x]?.rules.length !== 0) return false;
    return countOf(byRow.get(y) ?? [], (text) => overlapX(text, rule) > 0) === 1;
  };
  /** Shading gives upright edges to every other row only. */
  const isUnruledRow = (y: number): boolean =>
    (byRow.get(y)?.length ?? 0) > 1 && columns.every((divider) => isBroken(divider, 'top', 'bottom', middleY(y)));
  const opensDown = (x: number, y: number): boolean =>
    isBroken(rows[y], 'left', 'right', middleX(x)) && !startsRecord(x, y + 1);
  /** The rule over a total stops short of the labels, which are no less two rows for that. */
  const startsRecord = (x: number, y: number): boolean => {
    const [above, label] = [textAt(x, y - 1), textAt(x, y)];
    if (columns.some((divider) => divider.rules.length > 0) || !byRow.get(y)?.some(isFigure)) return false;
    if (label.some(isFigure)) return above.some(isFigure);
    return (y === 1 || above.length > 0) && label.some((text) => /^\p{Lu}/u.test(textOfFragment(text)));
  };

  const taken = new Set<number>();
  const areas: Area[] = [];
  for (let top = 0; top <= ys.length; top++) {
    for (let left = 0; left < width; left++) {
      if (taken.has(top * width + left)) continue;
      let [right, bottom] = [left, top];
      while (opensRight(right, top) && !taken.has(top * width + right + 1)) right++;
      const across = Array.from({ length: right - left + 1 }, (_, offset) => left + offset);
      while (across.every((x) => opensDown(x, bottom))) bottom++;
      const area: Area = { left, top, right, bottom, fragments: [] };
      for (let y = top; y <= bottom; y++) {
        for (const x of across) {
          taken.add(y * width + x);
          area.fragments.push(...textAt(x, y));
        }
      }
      areas.push(area);
    }
  }
  return areas;
}

const isFigure = (text: Fragment): boolean => isNumeric(textOfFragment(text));

/** Whether a ruled divider has no rule at some point along it. */
function isBroken(divider: Divider | undefined, start: keyof Box, end: keyof Box, at: number): boolean {
  if (!divider || divider.rules.length === 0) return false;
  return !divider.rules.some((rule) => rule[start] <= at && rule[end] >= at);
}
