import { hasText } from '../../clip/inspect.ts';
import { childElements, element, textOf, type TreeElement } from '../../clip/tree.ts';

/** More single values than this above the first wider row are a column of data. */
const MAX_TITLE_ROWS = 6;

/** A sheet's table with its header row on top, and the titles that stood above that as paragraphs before it. */
export function withTitlesApart(table: TreeElement): TreeElement[] {
  const rows = childElements(table);
  const top = rows.findIndex((row) => !isTitle(row));
  const header = rows[top];
  const titles = rows.slice(0, top).filter(hasText);
  if (!header || titles.length > MAX_TITLE_ROWS || !isHeader(header)) return [table];
  const names = childElements(header).map((cell) => ({ ...cell, tagName: 'th' }));
  return [
    ...titles.map((row) => element('p', childElements(row)[0]?.children)),
    element('table', [element('tr', names), ...rows.slice(top + 1)]),
  ];
}

function isTitle(row: TreeElement): boolean {
  const cells = childElements(row);
  return !cells.slice(1).some(hasText) && cells.every(({ properties: { rowSpan = 1 } }) => rowSpan === 1);
}

function isHeader(row: TreeElement): boolean {
  return row.children.every((cell) => !/^[^\p{L}]*\d[^\p{L}]*$/u.test(textOf(cell).slice(0, 100)));
}
