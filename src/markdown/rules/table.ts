import { findAll, type TreeElement } from '../../clip/tree.ts';
import { escapeLineStarts } from '../escape.ts';
import type { Flow } from '../flow.ts';
import { type Cell, layOut, type Row } from '../grid.ts';
import { withoutBold } from './heading.ts';

/** A longer value is written once, with arrows in the other places that it spans. */
const MAX_REPEATED_LENGTH = 120;

export function table(node: TreeElement, flow: Flow): void {
  if (flow.context.tables === 'omit') return;
  const parts = findAll(node, ({ tagName }) => tagName === 'tr' || tagName === 'caption');
  flow.write(parts.filter(({ tagName }) => tagName === 'caption'));
  const rows = layOut(
    parts.filter(({ tagName }) => tagName === 'tr'),
    (cell) => flow.line(cell.tagName === 'th' ? withoutBold(cell.children) : cell.children, '<br>'),
  );
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width === 0) return;
  if (flow.oneLine || (width === 1 && rows.length === 1)) {
    return flow.block(
      'paragraph',
      rows.map((row, y) => escapeLineStarts(valuesOf(row, rows[y - 1], width).join('; '))).join('\n'),
    );
  }

  const firstBodyRow = rows.findIndex((row, y) => !isHeaderRow(row) || (y > 0 && isBanner(row, width)));
  const headerCount = firstBodyRow === -1 ? 1 : firstBodyRow;
  const header = Array.from({ length: width }, (_, x) => headerOf(rows.slice(0, headerCount), x, width));
  const body = rows.map((row, y) => valuesOf(row, rows[y - 1], width)).slice(headerCount);
  if (flow.context.tables === 'rows' && body.length > 0)
    return flow.block('list', body.map((values) => asItem(values, header)).join('\n'));
  const lines = [header, header.map(() => '-'), ...body];
  flow.block('table', lines.map((cells) => `|${cells.map(confine).join('|')}|`).join('\n'));
}

/** A backslash before the closing pipe would escape it, even one that is escaped itself. */
function confine(value: string): string {
  if (!/[|\\]/.test(value)) return value;
  return value.replaceAll('|', '\\|') + (value.endsWith('\\') ? ' ' : '');
}

/** A row that can be read, or searched for, without the rest of its table. */
function asItem(values: readonly string[], header: readonly string[]): string {
  const named = values.flatMap((value, x) => (value ? [header[x] ? `${header[x]}: ${value}` : value] : []));
  return `- ${escapeLineStarts(named.join('; '))}`;
}

function isHeaderRow(row: Row): boolean {
  return row.every((cell) => !cell?.value || cell.isHeader);
}

/** One cell across the table, which names the rows below it. */
function isBanner(row: Row, width: number): boolean {
  return width > 1 && row[0] === row[width - 1];
}

/** Markdown has one header row, so stacked headers are joined. A banner above them is said once. */
function headerOf(rows: readonly Row[], x: number, width: number): string {
  const cells = new Set(rows.map((row) => (x > 0 && isBanner(row, width) ? undefined : row[x])));
  return [...cells].flatMap((cell) => cell?.value || []).join(' / ');
}

function valuesOf(row: Row, above: Row | undefined, width: number): string[] {
  const banner = isBanner(row, width);
  return row.map((cell: Cell | undefined, x) => {
    if (!cell || (banner && x > 0)) return '';
    if (cell.value.length <= MAX_REPEATED_LENGTH) return cell.value;
    if (row[x - 1] === cell) return '←';
    return above?.[x] === cell ? '↑' : cell.value;
  });
}
