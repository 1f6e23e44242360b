import { hasText, isTag, shortText } from '../../clip/inspect.ts';
import { childElements, find, findAll, isHeading, textOf, type TreeElement, visit } from '../../clip/tree.ts';
import { rowsOf } from './table-rows.ts';

/** A cell with more text than this, in several blocks, is a column of the page. */
const MAX_CELL_LENGTH = 600;
const MAX_CELL_LENGTH_UNDER_HEADER = 2500;

/** A table that only lays a page out reads as ordinary text. */
export function tableLayout(root: TreeElement): void {
  visit(root, unwrapLayout);
}

function unwrapLayout(node: TreeElement): void {
  if (node.tagName !== 'table' || !isLayout(node)) return;
  node.tagName = 'div';
  for (const part of childElements(node)) {
    if (part.tagName === 'tr') part.properties.layout = 'row';
    for (const cell of childElements(part)) if (isTag(cell, 'td', 'th')) cell.tagName = 'div';
    part.tagName = 'div';
  }
}

function isLayout(table: TreeElement): boolean {
  const rows = rowsOf(table).map((row) => childElements(row));
  const filled = rows
    .map((cells) => cells.filter((cell) => hasText(cell) || cell.tagName === 'th'))
    .filter(({ length }) => length > 0);
  const cells = filled.flat();
  const hasHeader = cells.some((cell) => cell.tagName === 'th' && hasText(cell));
  const { role } = table.properties;
  if (!hasHeader && (role === 'presentation' || role === 'none')) return true;
  if (filled.length < 2 && !(hasHeader && cells.length > 1)) return true;
  if (!hasHeader && filled.every(({ length }) => length < 2)) return true;

  const isColumn = (cell: TreeElement): boolean =>
    shortText(cell, hasHeader ? MAX_CELL_LENGTH_UNDER_HEADER : MAX_CELL_LENGTH) === undefined &&
    (findAll(cell, (inner) => isTag(inner, 'p', 'pre', 'table', 'blockquote', 'ul', 'ol') || isHeading(inner)).length >
      1 ||
      (!hasHeader &&
        (filled.length < 3 || textOf(cell).includes('\n') || find(cell, ({ block }) => block) !== undefined)));
  const columns = cells.filter(isColumn).length;
  if (hasHeader) return columns > 0 && columns * 2 >= filled.length;
  const holdsStructure = (cell: TreeElement): boolean =>
    find(cell, (inner) => isTag(inner, 'table', 'h1', 'h2')) !== undefined;
  return columns * 4 >= filled.length || cells.some(holdsStructure);
}
