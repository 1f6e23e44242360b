import { widthOf } from '../geometry.ts';
import { textOfBlock, type Cell, type Line } from '../layout/blocks.ts';
import { endsInLeader, isMarker, startsLowerCase } from '../layout/wording.ts';
import { countOf, pairsOf, sumOf } from '../sequences.ts';

/** What marks a table out on the page, from the strongest sign to the weakest. */
export type Evidence = 'lattice' | 'ladder' | 'alignment';

/** The least share of cells that have text. */
const MIN_FILL: Record<Evidence, number> = { lattice: 0.2, ladder: 0.4, alignment: 0.6 };
/** A line wider than this many ems is running text. */
const PROSE_WIDTH = 13;
/** A cell with more lines than this is a column of the page. */
const MAX_CELL_LINES = 40;
const MAX_LONE_ROW_LINES = 10;
const MAX_STATEMENT_SHARE = 0.33;
const MAX_MATHS_SHARE = 0.25;
const MAX_JUSTIFIED_SPACE = 2.5;
const SPACE_TOLERANCE = 0.3;
const MIN_EVEN_SPACES = 4;
const TITLE_SCALE = 1.9;
const MIN_TITLED_LINES = 3;
const MAX_CODE_SHARE = 0.7;
const MIN_NUMBERED_LINES = 4;
const MAX_USUAL_SPAN = 2;
const MAX_SPANNING_SHARE = 0.25;
const MIN_CONTENTS_ENTRIES = 8;
const MIN_CONTENTS_SHARE = 0.75;
const PAGE_NUMBER = /^(?:\d{1,4}|[ivxl]+)$/;
const STATEMENT_END = /\) ?;$|[{}]$/;
const MATHS = /[=∑∫√≤≥≈∈∂]/u;

const isFilled = (cell: Cell): boolean => cell.lines.length > 0;
const isProse = (line: Line): boolean => widthOf(line) > PROSE_WIDTH * line.style.size;

/** Whether cells are a table, and not some other thing that lines up. Weaker evidence has more tests to pass. */
export function isTable(rows: Cell[][], evidence: Evidence): boolean {
  const cells = rows.flat();
  const filled = cells.filter(isFilled);
  const lines = filled.flatMap((cell) => cell.lines);
  const fullRows = rows.filter((row) => countOf(row, isFilled) > 1);
  if (rows.length < 2 || fullRows.length === 0 || filled.length < MIN_FILL[evidence] * cells.length) return false;
  if (isForm(filled) || filled.some(holdsTitle) || rows.some((row) => row.slice(0, 2).some(isLineNumbers)))
    return false;
  const isTyped =
    countOf(lines, (line) => line.style.monospace) > MAX_CODE_SHARE * lines.length && !hasFigures(fullRows);
  if (evidence === 'lattice') {
    // Highlighted code has upright edges too, but only on some of its lines.
    if (isTyped && fullRows.length < rows.length) return false;
    return fullRows.length > 1 || filled.every((cell) => cell.lines.length < MAX_LONE_ROW_LINES);
  }

  const width = sumOf(rows[0] ?? [], (cell) => cell.colSpan);
  if (fullRows.length < 2 || isTyped || shareOfRows(rows, STATEMENT_END) > MAX_STATEMENT_SHARE) return false;
  if (areColumnsOfText(rows) || isContents(fullRows) || (width === 2 && isList(fullRows))) return false;
  if ((width === 2 || lines.some(isProse)) && !isPaintedByRows(rows)) return false;
  if (evidence === 'ladder') return true;

  const hasEnoughRows = fullRows.length >= (width > 3 ? 2 : 3) && 2 * fullRows.length > rows.length;
  return hasEnoughRows && !isJustifiedText(fullRows) && shareOfRows(rows, MATHS) <= MAX_MATHS_SHARE;
}

function shareOfRows(rows: Cell[][], pattern: RegExp): number {
  return countOf(rows, (row) => row.some(({ lines }) => lines.some((line) => pattern.test(line.text)))) / rows.length;
}

function isList(rows: Cell[][]): boolean {
  return 2 * countOf(rows, (row) => isMarker(textOfBlock(row[0]))) > rows.length;
}

/** The boxes of a form share no columns or rows, so most of them span several. */
function isForm(filled: Cell[]): boolean {
  const spanning = filled.filter((cell) => cell.colSpan * cell.rowSpan > MAX_USUAL_SPAN);
  const linesIn = (cells: Cell[]): number => sumOf(cells, (cell) => cell.lines.length);
  return (
    spanning.length > MAX_SPANNING_SHARE * filled.length || linesIn(spanning) > 2 * MAX_SPANNING_SHARE * linesIn(filled)
  );
}

/** A title with text under it is part of the page's layout. */
function holdsTitle({ lines }: Cell): boolean {
  if (lines.length < MIN_TITLED_LINES) return false;
  const sizes = lines.map((line) => line.style.size);
  return Math.max(...sizes) > TITLE_SCALE * Math.min(...sizes);
}

/** In a narrow justified column, wide spaces can line up for a few lines. */
function isJustifiedText(rows: Cell[][]): boolean {
  const neighbours = rows.flatMap((row) => pairsOf(row.flatMap((cell) => cell.lines[0] ?? [])));
  const runOn = countOf(
    neighbours,
    ([a, b]) => startsLowerCase(b.text) && b.left - a.right < MAX_JUSTIFIED_SPACE * b.style.size,
  );
  return 3 * runOn > neighbours.length || rows.every(isEvenlySpaced);
}

/** Justification makes all the spaces of a line equal, which columns of words of different lengths never are. */
function isEvenlySpaced(row: Cell[]): boolean {
  const lines = row.flatMap((cell) => cell.lines[0] ?? []);
  const gaps = pairsOf(lines).map(([a, b]) => (b.left - a.right) / b.style.size);
  const [narrowest, widest] = [Math.min(...gaps), Math.max(...gaps)];
  const isWords = lines.every((line) => /\p{L}/u.test(line.text));
  return (
    isWords && gaps.length >= MIN_EVEN_SPACES && widest < Math.min(MAX_JUSTIFIED_SPACE, narrowest + SPACE_TOLERANCE)
  );
}

/** As beside an algorithm, or the lines of a form. */
function isLineNumbers({ lines }: Cell): boolean {
  return countOf(lines, (line) => /^\d{1,3}[a-z:]?$/.test(line.text)) >= MIN_NUMBERED_LINES;
}

function hasFigures(rows: Cell[][]): boolean {
  return (
    2 * countOf(rows, (row) => countOf(row, (cell) => /^[-+$(]?[\d.,]+[%)]?$/.test(textOfBlock(cell))) > 1) >
    rows.length
  );
}

/** A side column whose lines happen to be level with the text is painted before or after it, never in turn. */
function isPaintedByRows(rows: Cell[][]): boolean {
  const orders = rows.flat().flatMap((cell) => cell.lines[0]?.order ?? []);
  return countOf(pairsOf(orders), ([a, b]) => a > b) < Math.max(1, rows.length / 4);
}

function areColumnsOfText(rows: Cell[][]): boolean {
  if (rows.some((row) => row.some((cell) => cell.lines.length > MAX_CELL_LINES))) return true;
  const isMostlyProse = (lines: Line[]): boolean => 3 * countOf(lines, isProse) > lines.length;
  return (
    isMostlyProse(rows.flatMap((row) => row[0]?.lines ?? [])) &&
    isMostlyProse(rows.flatMap((row) => row.at(-1)?.lines ?? []))
  );
}

/** A table of contents: titles, and page numbers that only rise. */
function isContents(rows: Cell[][]): boolean {
  const entries = rows.filter((row) => {
    const parts = row.map(textOfBlock).filter((text, index) => text && (index > 0 || !isMarker(text)));
    return parts.length === 2 && PAGE_NUMBER.test(parts[1] ?? '') && /\p{L}{3}/u.test(parts[0] ?? '');
  });
  const pages = entries.map((row) => Number(textOfBlock(row.findLast(isFilled)))).filter(Boolean);
  const hasLeaders = entries.some((row) => endsInLeader(row.map(textOfBlock).join(' ').trim()));
  const isLong = entries.length >= MIN_CONTENTS_ENTRIES && entries.length > MIN_CONTENTS_SHARE * rows.length;
  return (hasLeaders || isLong || entries.length === rows.length) && pairsOf(pages).every(([a, b]) => a <= b);
}
