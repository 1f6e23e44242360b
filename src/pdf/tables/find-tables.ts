import { BoxIndex } from '../box-index.ts';
import { areaOf, boundsOf, holdsCentre, intersection, type Box } from '../geometry.ts';
import type { Cell, TableBlock } from '../layout/blocks.ts';
import { isProse, type Fragment } from '../layout/fragments.ts';
import type { Painting } from '../paint/painting.ts';
import { sumOf } from '../sequences.ts';
import { offerAlignedGroups } from './aligned.ts';
import { cellsOf, MAX_HEADER_ROWS } from './cells.ts';
import { gridOf, type Grid } from './grid.ts';
import { hasLabelsOutside } from './labels.ts';
import { isTable, type Evidence } from './plausibility.ts';
import { laddersOf, latticesOf } from './regions.ts';
import { rulesOf } from './rules.ts';
import { joinStripes, withOuterRows } from './stripes.ts';

const MIN_FRAGMENTS = 3;
/** The share of a table that may lie in a figure. */
const MAX_FIGURE_SHARE = 0.25;
/** More slots than this are graph paper. */
const MAX_SLOTS = 50_000;

/** The tables of a page, and the fragments that are in none. */
export function findTables(
  fragments: Fragment[],
  figures: BoxIndex<Box>,
  { page, shapes, fields }: Painting,
): { tables: TableBlock[]; rest: Fragment[] } {
  const rules = rulesOf(shapes, page);
  const [level, upright] = [new BoxIndex(page, rules.level), new BoxIndex(page, rules.upright)];
  const index = new BoxIndex(page, fragments);
  const free = new Set(fragments);
  const textIn = (box: Box): Fragment[] => index.near(box).filter((text) => free.has(text) && holdsCentre(box, text));
  const tables: TableBlock[] = [];

  const tryTable = (box: Box, text: Fragment[], evidence: Evidence): boolean => {
    const drawn = sumOf(figures.near(box), (figure) => areaOf(intersection(figure, box)));
    if (text.length < MIN_FRAGMENTS || drawn > MAX_FIGURE_SHARE * areaOf(box)) return false;
    const grid = gridOf(box, text, {
      level: level.near(box),
      upright: evidence === 'lattice' ? upright.near(box) : [],
    });
    if (grid.columns.length === 0 || grid.columns.length * grid.rows.length > MAX_SLOTS) return false;
    const rows = cellsOf(grid);
    // Upright rules alone may only divide the columns of a page.
    const isRuledAcross = grid.rows.some((divider) => divider.rules.length > 0);
    if (!isTable(rows, evidence === 'lattice' && !isRuledAcross ? 'ladder' : evidence)) return false;
    // The lines of a form line up by design, so two of them are no sign of a table.
    if (fields.length > 0 && ((evidence !== 'lattice' && rows.length === 2) || isRowOfFields(rows, grid, fields)))
      return false;
    const order = text.reduce((first, { words }) => Math.min(first, words[0].order), Infinity);
    tables.push({ kind: 'table', ...box, rows, headerRows: headerRowsOf(rows), order });
    for (const fragment of text) free.delete(fragment);
    return true;
  };

  const tryRuled = (ruled: Box, evidence: Evidence): void => {
    const box = withOuterRows(ruled, textIn);
    if (!hasLabelsOutside(box, textIn)) tryTable(box, textIn(box), evidence);
  };

  // A frame around the page may hold a table, so the smaller boxes choose first.
  for (const box of joinStripes(latticesOf(rules, page), textIn).toSorted((a, b) => areaOf(a) - areaOf(b)))
    tryRuled(box, 'lattice');
  for (const box of laddersOf(rules, textIn).toSorted((a, b) => areaOf(b) - areaOf(a))) tryRuled(box, 'ladder');
  // Among running text, fixed-width figures are a program's output, whose columns a listing keeps exactly.
  const hasProse = fragments.some((text) => isProse(text) && !isTyped(text));
  offerAlignedGroups(
    [...free],
    (group) => !(hasProse && group.every(isTyped)) && tryTable(boundsOf(group), group, 'alignment'),
  );
  return { tables, rest: [...free] };
}

const isTyped = ({ words }: Fragment): boolean => words[0].ink.font.monospace;

/** The boxes of a form each hold a label and a field. A table to fill in has no field in its header, or is a list of pairs. */
function isRowOfFields([header = []]: Cell[][], { box, rows }: Grid, fields: Box[]): boolean {
  if (header.length <= 2) return false;
  const { bottom } = boundsOf(header.flatMap((cell) => cell.lines));
  const firstRow = { ...box, bottom: rows.find(({ at }) => at > bottom)?.at ?? box.bottom };
  return fields.some((field) => holdsCentre(firstRow, field));
}

/** The first row is the header, and so is each row that names the columns under a spanning cell. */
function headerRowsOf(rows: Cell[][]): number {
  const last = rows.findIndex((row) => row.length === 1 || row.every((cell) => cell.colSpan === 1));
  return last < 0 || last >= MAX_HEADER_ROWS || last === rows.length - 1 ? 1 : last + 1;
}
