import { findAll, type TreeElement } from '../clip/tree.ts';

export interface Cell {
  value: string;
  isHeader: boolean;
}

/** A cell stands in every place that it spans. */
export type Row = (Cell | undefined)[];

/** HTML's own limit. */
const MAX_COLUMN_SPAN = 1000;

/** Filling out short rows is for tidiness only, and beyond this width it would cost more than the table. */
const MAX_PADDED_WIDTH = 100;

interface Placed {
  cell: Cell;
  column: number;
  columnSpan: number;
  lastRow: number;
}

/** Places cells as a browser does, and leaves out the rows and columns in which no value begins. */
export function layOut(rows: readonly TreeElement[], write: (cell: TreeElement) => string): Row[] {
  const placedRows: Placed[][] = [];
  const usedColumns = new Set<number>();
  let above: Placed[] = [];
  for (const [y, row] of rows.entries()) {
    const hanging = above.filter(({ lastRow }) => lastRow >= y);
    const own = placeRow(row, y, hanging, write);
    above = hanging.length > 0 ? [...hanging, ...own].toSorted((a, b) => a.column - b.column) : own;
    const filled = own.filter(({ cell }) => cell.value);
    for (const { column } of filled) usedColumns.add(column);
    if (filled.length > 0) placedRows.push(above);
  }
  const columns = [...usedColumns].toSorted((a, b) => a - b);
  return placedRows.map((placed) => sample(placed, columns));
}

function placeRow(row: TreeElement, y: number, hanging: Placed[], write: (cell: TreeElement) => string): Placed[] {
  let column = 0;
  let next = 0;
  return findAll(row, ({ tagName }) => tagName === 'td' || tagName === 'th').map((node) => {
    for (let taken = hanging[next]; taken && taken.column <= column; taken = hanging[++next]) {
      column = Math.max(column, taken.column + taken.columnSpan);
    }
    const { colSpan = 1, rowSpan = 1 } = node.properties;
    const columnSpan = Math.min(Math.max(colSpan, 1), MAX_COLUMN_SPAN);
    const cell = { value: write(node), isHeader: node.tagName === 'th' };
    const placed = { cell, column, columnSpan, lastRow: y + rowSpan - 1 };
    column += columnSpan;
    return placed;
  });
}

function sample(placed: readonly Placed[], columns: readonly number[]): Row {
  const row: Row = [];
  let index = -1;
  for (const column of columns) {
    // Where spans overlap, the cell that begins later shows.
    while ((placed[index + 1]?.column ?? Infinity) <= column) index++;
    const nearest = placed[index];
    const cell = nearest && column < nearest.column + nearest.columnSpan ? nearest.cell : undefined;
    if (!cell && index === placed.length - 1 && columns.length > MAX_PADDED_WIDTH) break;
    row.push(cell);
  }
  return row;
}
