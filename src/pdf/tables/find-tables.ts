import { BoxIndex } from '../box-index.ts';
import { boundsOf, heightOf, holdsCentre, intersection, widthOf, type Box } from '../geometry.ts';
import type { Cell, TableBlock } from '../layout/blocks.ts';
import type { Fragment } from '../layout/fragments.ts';
import type { Shape } from '../paint/painting.ts';
import { sumOf } from '../sequences.ts';
import { alignedGroupsOf } from './aligned.ts';
import { cellsOf } from './cells.ts';
import { gridOf } from './grid.ts';
import { isTable, type Evidence } from './plausibility.ts';
import { laddersOf, latticesOf } from './regions.ts';
import { rulesOf } from './rules.ts';

const MIN_FRAGMENTS = 3;
/** The share of a table that may lie in a figure. */
const MAX_FIGURE_SHARE = 0.25;
/** More slots than this are graph paper. */
const MAX_SLOTS = 50_000;

const areaOf = (box: Box): number => widthOf(box) * heightOf(box);

/** The tables of a page, and the fragments that are in none. */
export function findTables(
  fragments: Fragment[],
  shapes: Shape[],
  figures: BoxIndex<Box>,
  page: Box,
): { tables: TableBlock[]; rest: Fragment[] } {
  const rules = rulesOf(shapes, page);
  const [level, upright] = [new BoxIndex(page, rules.level), new BoxIndex(page, rules.upright)];
  const index = new BoxIndex(page, fragments);
  const free = new Set(fragments);
  const textIn = (box: Box): Fragment[] => index.near(box).filter((text) => free.has(text) && holdsCentre(box, text));
  const tables: TableBlock[] = [];

  const tryTable = (box: Box, text: Fragment[], evidence: Evidence): void => {
    const drawn = sumOf(figures.near(box), (figure) => areaOf(intersection(figure, box)));
    if (text.length < MIN_FRAGMENTS || drawn > MAX_FIGURE_SHARE * areaOf(box)) return;
    const grid = gridOf(box, text, {
      level: level.near(box),
      upright: evidence === 'lattice' ? upright.near(box) : [],
    });
    if (grid.columns.length === 0 || grid.columns.length * grid.rows.length > MAX_SLOTS) return;
    const rows = cellsOf(grid);
    if (!isTable(rows, evidence)) return;
    const order = text.reduce((first, { words }) => Math.min(first, words[0].order), Infinity);
    tables.push({ kind: 'table', ...box, rows, headerRows: headerRowsOf(rows), order });
    for (const fragment of text) free.delete(fragment);
  };

  // A frame around the page may hold a table, so the smaller boxes choose first.
  for (const box of latticesOf(rules, page).toSorted((a, b) => areaOf(a) - areaOf(b)))
    tryTable(box, textIn(box), 'lattice');
  for (const box of laddersOf(rules, textIn).toSorted((a, b) => areaOf(b) - areaOf(a)))
    tryTable(box, textIn(box), 'ladder');
  for (const group of alignedGroupsOf([...free])) tryTable(boundsOf(group), group, 'alignment');
  return { tables, rest: [...free] };
}

/** The first row is the header, and so is each row that names the columns under a spanning cell. */
function headerRowsOf(rows: Cell[][]): number {
  const last = rows.findIndex((row) => row.length === 1 || row.every((cell) => cell.colSpan === 1));
  return last < 0 || last > 2 || last === rows.length - 1 ? 1 : last + 1;
}
