import { hasText, isTag, lettersOf, shortText } from '../../clip/inspect.ts';
import { childElements, element, find, type TreeElement, type TreeNode, visit } from '../../clip/tree.ts';

const MAX_DECLARED_COLUMN = 1000;

/** Reduces each table to a caption and rows of cells, in the order in which they are drawn, with its header marked. */
export function tableRows(root: TreeElement): void {
  let headerOnly: TreeElement | undefined;
  visit(root, (node) => {
    if (node.tagName !== 'table') {
      if (headerOnly && node.tagName === 'p' && hasText(node)) headerOnly = undefined;
      return;
    }
    flatten(node);
    const rows = rowsOf(node);
    const header = headerOnly && rowsOf(headerOnly);
    // Data grids draw the header as a table of its own, so that the body can scroll under it.
    if (headerOnly && header && rows[0] && !isHeader(rows[0]) && Math.abs(widthOf(rows[0]) - widthOf(header[0])) <= 1) {
      node.children = [...headerOnly.children, ...node.children];
      headerOnly.children = [];
    } else if (rows[0] && rows.length > 1 && isBold(rows[0]) && !rows.slice(1, 3).some(isBold)) {
      for (const cell of childElements(rows[0])) cell.tagName = 'th';
    }
    headerOnly = rows.length > 0 && rows.length <= 3 && rows.every(isHeader) ? node : undefined;
  });
}

export function rowsOf(table: TreeElement): TreeElement[] {
  return childElements(table).filter(({ tagName }) => tagName === 'tr');
}

function widthOf(row: TreeElement | undefined): number {
  return row ? childElements(row).reduce((sum, cell) => sum + (cell.properties.colSpan ?? 1), 0) : -2;
}

function isHeader(row: TreeElement): boolean {
  return row.children.length > 1 && row.children.every((cell) => isTag(cell, 'th'));
}

function isBold(row: TreeElement): boolean {
  const filled = childElements(row).filter(hasText);
  const isBoldCell = (cell: TreeElement): boolean => {
    const bold = find(cell, ({ tagName }) => tagName === 'strong');
    return bold !== undefined && lettersOf(shortText(bold, 100) ?? '') === lettersOf(shortText(cell, 100) ?? '-long');
  };
  return filled.length > 1 && filled.every(isBoldCell);
}

function flatten(table: TreeElement): void {
  const strays: TreeNode[] = [];
  const groups: Record<'thead' | 'tbody' | 'tfoot', TreeElement[]> = { thead: [], tbody: [], tfoot: [] };
  const gather = (parent: TreeElement, group: keyof typeof groups): void => {
    const start = groups[group].length;
    for (const child of parent.children) {
      if (child.type !== 'element') strays.push(child);
      else if (child.tagName === 'tr')
        groups[group].push({ ...child, children: cellsOf(child, strays, group === 'thead') });
      else if (child.tagName === 'thead' || child.tagName === 'tfoot') gather(child, child.tagName);
      else if (child.tagName !== 'table' && find(child, ({ tagName }) => tagName === 'tr')) gather(child, group);
      else strays.push(child.tagName === 'caption' ? { ...child, tagName: 'div' } : child);
    }
    if (isTag(parent, 'thead', 'tbody', 'tfoot')) endSpansWithGroup(groups[group].slice(start));
  };
  gather(table, 'tbody');
  const caption = strays.filter((stray) => stray.type !== 'text' || hasText(stray));
  table.children = [
    ...(caption.length > 0 ? [element('caption', caption)] : []),
    ...groups.thead,
    ...groups.tbody,
    ...groups.tfoot,
  ];
}

function cellsOf(row: TreeElement, strays: TreeNode[], inHead: boolean): TreeElement[] {
  const cells: TreeElement[] = [];
  let nextColumn: number | undefined;
  const gather = ({ children }: TreeElement): void => {
    for (const child of children) {
      if (child.type === 'concealed') strays.push(child);
      else if (child.type === 'element' && isTag(child, 'td', 'th')) {
        const { column, colSpan = 1 } = child.properties;
        // A grid leaves out its empty cells, and says where each of the others stands.
        const skipped =
          column !== undefined && column <= MAX_DECLARED_COLUMN && (nextColumn !== undefined || cells.length === 0)
            ? column - (nextColumn ?? 1)
            : 0;
        if (skipped > 0 && row.properties.role) cells.push(element('td', [], { colSpan: skipped }));
        cells.push(inHead ? { ...child, tagName: 'th' } : child);
        nextColumn = column === undefined ? undefined : column + colSpan;
      } else if (child.type === 'element' && find(child, (inner) => isTag(inner, 'td', 'th'))) gather(child);
      else if (hasText(child)) cells.push(element('td', [child]));
      else if (child.type === 'element') strays.push(child);
    }
  };
  gather(row);
  return cells;
}

/** A cell cannot span past its group of rows, and a span of 0 reaches to the end of it. */
function endSpansWithGroup(rows: readonly TreeElement[]): void {
  for (const [index, row] of rows.entries()) {
    for (const { properties } of childElements(row)) {
      const left = rows.length - index;
      if (properties.rowSpan !== undefined) properties.rowSpan = Math.min(properties.rowSpan || left, left);
    }
  }
}
