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
  const headers = rows.slice(top, top + (isStacked(header, rows[top + 1], rows[top + 2]) ? 2 : 1));
  return [
    ...titles.map((row) => element('p', childElements(row)[0]?.children)),
    element('table', [...headers.map(asHeader), ...rows.slice(top + headers.length)]),
  ];
}

function isTitle(row: TreeElement): boolean {
  const cells = childElements(row);
  return !cells.slice(1).some(hasText) && cells.every(({ properties: { rowSpan = 1 } }) => rowSpan === 1);
}

/** A header has no figures, unless they are years in a row. */
function isHeader(row: TreeElement): boolean {
  const figures = row.children.map(textOf).filter((value) => /^[^\p{L}]*\d[^\p{L}]*$/u.test(value.slice(0, 100)));
  const isNextYear = (year: string, index: number): boolean =>
    /^(?:19|20)\d\d$/.test(year) && (index === 0 || Math.abs(Number(year) - Number(figures[index - 1])) === 1);
  return figures.length !== 1 && figures.every(isNextYear);
}

/** A merged cell names a group of columns if the row under it is unlike the body, or shares a cell with it. */
function isStacked(header: TreeElement, under?: TreeElement, body?: TreeElement): boolean {
  const spans = (way: 'colSpan' | 'rowSpan'): boolean =>
    childElements(header).some(({ properties }) => (properties[way] ?? 1) > 1);
  if (!under || !body || !spans('colSpan') || !isHeader(under)) return false;
  return spans('rowSpan') || !isHeader(body);
}

function asHeader(row: TreeElement): TreeElement {
  return { ...row, children: childElements(row).map((cell) => ({ ...cell, tagName: 'th' })) };
}
