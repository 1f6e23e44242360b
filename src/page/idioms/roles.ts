import { isTag } from '../../clip/inspect.ts';
import { childElements, findAll, type TreeElement, visit } from '../../clip/tree.ts';
import { rename } from './edit.ts';

const TAG_FOR_ROLE = new Map([
  ['table', 'table'],
  ['grid', 'table'],
  ['treegrid', 'table'],
  ['row', 'tr'],
  ['cell', 'td'],
  ['gridcell', 'td'],
  ['columnheader', 'th'],
  ['rowheader', 'th'],
  ['list', 'ul'],
  ['listitem', 'li'],
  ['blockquote', 'blockquote'],
  ['separator', 'hr'],
  ['button', 'button'],
  ['deletion', 'del'],
]);

/** Gives elements the tags that their ARIA roles, or their table display, stand for. */
export function roles(root: TreeElement): void {
  visit(root, adoptRole);
}

function adoptRole(node: TreeElement): void {
  const { role, level = 2 } = node.properties;
  if (!role || !(isTag(node, 'div', 'span', 'p', 'section') || node.tagName.includes('-'))) return;
  const tagName = role === 'heading' ? `h${Math.min(Math.max(level, 1), 6)}` : TAG_FOR_ROLE.get(role);
  if (tagName && (tagName !== 'hr' || node.children.length === 0)) rename(node, tagName);
  else if (role === 'css-table') adoptCssTable(node);
}

/** CSS tables mostly centre or align things. Only one with regular rows holds data. */
function adoptCssTable(table: TreeElement): void {
  const rows = findAll(table, ({ properties }) => properties.role === 'css-row');
  const cells = rows.map((row) => childElements(row).filter(({ properties }) => properties.role === 'css-cell'));
  const width = cells[0]?.length ?? 0;
  if (rows.length < 2 || width < 2 || cells.some(({ length }) => length !== width)) return;
  rename(table, 'table');
  for (const row of rows) rename(row, 'tr');
  for (const cell of cells.flat()) rename(cell, 'td');
}
