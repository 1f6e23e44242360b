import { hasText, isTag, shortText } from '../../clip/inspect.ts';
import { childElements, element, find, isHeading, type TreeElement, visit } from '../../clip/tree.ts';

const MAX_CELL_LENGTH = 80;

/** A CSS grid of short values, under a bold first row or with a column of figures, is a table without the markup. */
export function cssGrid(root: TreeElement): void {
  visit(root, adoptGrid);
}

function adoptGrid(node: TreeElement): void {
  const { gridColumns: width = 0 } = node.properties;
  if (width < 2 || !isTag(node, 'div', 'section')) return;
  const cells = childElements(node);
  if (cells.length < width * 2 || cells.length % width !== 0 || !cells.every(isValue)) return;
  // Text or a hidden element between the cells would put them out of step with the columns.
  if (node.children.some((child) => child.type === 'concealed' || (child.type === 'text' && hasText(child)))) return;

  const rows = Array.from({ length: cells.length / width }, (_, y) => cells.slice(y * width, (y + 1) * width));
  const [head = [], ...body] = rows;
  const isFigure = (cell: TreeElement | undefined): boolean => /^\W{0,2}\d/.test((cell && shortText(cell, 20)) ?? '');
  const hasFigures = head.some((_, x) => body.every((row) => isFigure(row[x]))) && !cells.every(isFigure);
  if (!hasFigures && !(head.every(isBold) && !body.flat().every(isBold))) return;
  node.tagName = 'table';
  node.children = rows.map((row) =>
    element(
      'tr',
      row.map((cell) => element('td', [cell])),
    ),
  );
}

function isValue(cell: TreeElement): boolean {
  return (
    shortText(cell, MAX_CELL_LENGTH) !== undefined &&
    !isHeading(cell) &&
    !find(cell, ({ block, tagName }) => block || tagName === 'img')
  );
}

function isBold(cell: TreeElement): boolean {
  return cell.tagName === 'strong' || find(cell, ({ tagName }) => tagName === 'strong') !== undefined;
}
