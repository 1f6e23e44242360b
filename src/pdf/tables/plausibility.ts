import { widthOf } from '../geometry.ts';
import type { Cell, Line } from '../layout/blocks.ts';
import { endsInLeader, isMarker } from '../layout/wording.ts';
import { countOf, pairsOf, sumOf } from '../sequences.ts';

/** What marks a table out on the page, from the strongest sign to the weakest. */
export type Evidence = 'lattice' | 'ladder' | 'alignment';

/** The least share of cells that have text. */
const MIN_FILL: Record<Evidence, number> = { lattice: 0.2, ladder: 0.4, alignment: 0.6 };
/** A line wider than this many ems is running text. */
const PROSE_WIDTH = 13;
/** A cell with more lines than this is a column of the page. */
const MAX_CELL_LINES = 40;
const MATHS = /[=∑∫√≤≥≈∈∂]/u;

const textOfCell = (cell: Cell | undefined): string => cell?.lines.map((line) => line.text).join(' ') ?? '';
const isFilled = (cell: Cell): boolean => cell.lines.length > 0;
const isProse = (line: Line): boolean => widthOf(line) > PROSE_WIDTH * line.style.size;

/** Whether cells are a table, and not some other thing that lines up: a list, formulae, code or columns of text. */
export function isTable(rows: Cell[][], evidence: Evidence): boolean {
  const cells = rows.flat();
  const filled = cells.filter(isFilled);
  const fullRows = rows.filter((row) => countOf(row, isFilled) > 1);
  if (rows.length < 2 || fullRows.length === 0 || filled.length < MIN_FILL[evidence] * cells.length) return false;
  if (evidence === 'lattice')
    return fullRows.length > 1 || filled.every((cell) => cell.lines.length < MAX_CELL_LINES / 4);

  const labels = rows.flatMap((row) => row[0]?.lines ?? []);
  if (
    fullRows.length < 2 ||
    (2 * countOf(labels, isProse) > labels.length &&
      filled.every((cell) => cell.lines.some(isProse) || !/\d/.test(textOfCell(cell))))
  )
    return false;
  if (filled.some((cell) => cell.lines.length > MAX_CELL_LINES) || isContents(fullRows)) return false;
  const width = sumOf(rows[0] ?? [], (cell) => cell.colSpan);
  if (width === 2 && 2 * countOf(fullRows, (row) => isMarker(textOfCell(row[0]))) > fullRows.length) return false;
  if (evidence === 'ladder') return true;

  const lines = filled.flatMap((cell) => cell.lines);
  return (
    fullRows.length >= (width > 3 ? 2 : 3) &&
    2 * fullRows.length > rows.length &&
    !lines.every((line) => line.style.monospace) &&
    4 * countOf(rows, (row) => row.some((cell) => MATHS.test(textOfCell(cell)))) <= rows.length
  );
}

/** A table of contents: titles, and page numbers that only rise. */
function isContents(rows: Cell[][]): boolean {
  if (2 * countOf(rows, (row) => row.some((cell) => endsInLeader(textOfCell(cell)))) > rows.length) return true;
  const numbers = rows.map((row) => textOfCell(row.at(-1)));
  const isEntry = (row: Cell[]): boolean => countOf(row, (cell) => isFilled(cell) && !isMarker(textOfCell(cell))) <= 2;
  return (
    rows.every(isEntry) &&
    numbers.every((number) => /^(?:\d{1,4}|[ivxl]+)$/.test(number)) &&
    pairsOf(numbers.map(Number).filter(Boolean)).every(([a, b]) => a <= b)
  );
}
