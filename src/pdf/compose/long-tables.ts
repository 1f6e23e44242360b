import { heightOf, widthOf } from '../geometry.ts';
import { textOfBlock, type Cell, type Page, type TableBlock } from '../layout/blocks.ts';
import { isNumeric } from '../layout/wording.ts';
import { sumOf } from '../sequences.ts';

/** A page's mark can only follow a table, so a long one starts again after this many pages, under the same header. */
const MAX_JOINED_PAGES = 3;
/** A table that was cut off ends below this share of its page's height. */
const LOWEST_END = 0.7;
/** The share by which the widths of two parts may differ. Without rules, each is only as wide as its text. */
const WIDTH_TOLERANCE = 0.15;

/** The pages, with the rest of each table that runs over moved to the page where it starts. */
export function withTablesJoined(pages: Page[]): Page[] {
  let open: { table: TableBlock; pages: number } | undefined;
  return pages.map((page, index) => {
    const blocks = page.blocks.map((block) => (block.kind === 'table' ? { ...block, rows: [...block.rows] } : block));
    const body = blocks.filter(
      (block) => block.kind === 'table' || (block.kind === 'text' && block.role.name !== 'running-head'),
    );
    const [first, last] = [body[0], body.at(-1)];
    const rows =
      open && first?.kind === 'table' && pages[index - 1]?.number === page.number - 1 && restOf(open.table, first);
    let joined: typeof open;
    if (open && rows && open.pages < MAX_JOINED_PAGES) {
      open.table.rows.push(...rows);
      joined = { table: open.table, pages: open.pages + 1 };
    } else if (open && rows) {
      Object.assign(first, { rows: [...headerOf(open.table), ...rows], headerRows: open.table.headerRows });
    }
    const isCutOff = last?.kind === 'table' && last.bottom > LOWEST_END * heightOf(page.box);
    open = isCutOff ? (last === first && joined) || { table: last, pages: 1 } : undefined;
    return { ...page, blocks: joined ? blocks.filter((block) => block !== first) : blocks };
  });
}

const headerOf = ({ rows, headerRows }: TableBlock): Cell[][] => rows.slice(0, headerRows);
const columnsOf = ({ rows: [first = []] }: TableBlock): number => sumOf(first, (cell) => cell.colSpan);
const textOfRows = (rows: Cell[][]): string => rows.flat().map(textOfBlock).join('|');
const isBold = (row: Cell[] = []): boolean => row.every(({ lines }) => lines.every(({ style }) => style.bold));
const hasFigures = (row: Cell[] = []): boolean => row.some(({ lines }) => lines.some(({ text }) => isNumeric(text)));

/** The rows that `next` adds to `table`, or undefined if it is another table. */
function restOf(table: TableBlock, next: TableBlock): Cell[][] | undefined {
  if (columnsOf(table) !== columnsOf(next)) return undefined;
  if (textOfRows(next.rows.slice(0, table.headerRows)) === textOfRows(headerOf(table)))
    return next.rows.slice(table.headerRows);
  // Without the header to go by, the first row must be like a row of the body, and unlike a header.
  const [header, row] = [table.rows[0], next.rows[0]];
  const isBodyRow = !isBold(row) && (isBold(header) || (hasFigures(row) && !hasFigures(header)));
  return isBodyRow && Math.abs(widthOf(next) / widthOf(table) - 1) < WIDTH_TOLERANCE ? next.rows : undefined;
}
