// A long sheet is too large for a DOM, so its markup is matched as text.
const SHEET_DATA = /<(\w+:|)sheetData\s*>/;
const COLUMN = /<(?:\w+:)?col\s[^<>]*>/g;
const MERGE = /<(?:\w+:)?mergeCell\s[^<>]*?ref\s*=\s*["']([A-Z]+(\d+):[A-Z]+(\d+))["']/g;

/** The text of the row that ends each band. anydoc drops empty columns at the left, and this keeps them. */
export const END_MARK = '\ufdd2';

/** A stray format near the foot of a sheet would otherwise make a band of a million empty rows. */
const MAX_ROW_GAP = 1000;

interface Merge {
  range: string;
  top: number;
  bottom: number;
}

/** A sheet's XML as several sheets of about `length`, each with some of its rows. No merged cell is cut. */
export function* bandsOf(sheet: string, length: number): Generator<string> {
  const data = SHEET_DATA.exec(sheet);
  if (!data) return;
  const [opening, prefix] = data;
  const tag = (name: string, content: string, attributes = ''): string =>
    `<${prefix}${name}${attributes}>${content}</${prefix}${name}>`;
  const head = sheet.slice(0, data.index);
  const end = sheet.lastIndexOf(`</${prefix}sheetData`);
  if (end < 0) throw new SyntaxError('a sheet is cut short');
  const mark = tag('c', '').repeat(hiddenAtLeft(head)) + tag('c', tag('v', END_MARK), ' t="str"');
  const band = (rows: string, above: number, bottom: number, merges: readonly Merge[]): string => {
    // Rows need not be numbered, and then follow the one before.
    const start = above > 0 ? tag('row', '', ` r="${above}"`) : '';
    const ranges = merges.map(({ range }) => tag('mergeCell', '', ` ref="${range}"`)).join('');
    const content = tag('sheetData', start + rows + tag('row', mark, ` r="${bottom + 1}"`));
    return `${head}${content}${tag('mergeCells', ranges)}</${prefix}worksheet>`;
  };

  const waiting = mergesIn(sheet.slice(end)).toSorted((a, b) => b.top - a.top);
  const merges: Merge[] = [];
  let [from, above, row, bottom] = [data.index + opening.length, 0, 0, 0];
  for (const { 0: rowTag, index } of sheet.matchAll(new RegExp(`<${prefix}row(?=[\\s/>])[^<>]*>`, 'g'))) {
    const next = numberAt(rowTag, 'r') ?? row + 1;
    if (next > bottom + (index - from > length ? 0 : MAX_ROW_GAP)) {
      yield band(sheet.slice(from, index), above, bottom, merges.splice(0));
      [from, above] = [index, row];
    }
    row = next;
    bottom = Math.max(bottom, row);
    for (let merge = waiting.at(-1); merge && merge.top <= row; merge = waiting.at(-1)) {
      bottom = Math.max(bottom, merge.bottom);
      merges.push(merge);
      waiting.pop();
    }
  }
  yield band(sheet.slice(from, end), above, bottom, merges);
}

function mergesIn(xml: string): Merge[] {
  return Array.from(xml.matchAll(MERGE), ([, range = '', top, bottom]) => ({
    range,
    top: Number(top),
    bottom: Number(bottom),
  }));
}

/** How many columns are hidden before the first that is shown. */
function hiddenAtLeft(head: string): number {
  return (head.match(COLUMN) ?? [])
    .filter((column) => /\shidden\s*=\s*["'](?:1|true)["']/.test(column))
    .reduce((count, column) => (numberAt(column, 'min') === count + 1 ? (numberAt(column, 'max') ?? count) : count), 0);
}

function numberAt(tag: string, name: string): number | undefined {
  const digits = new RegExp(`\\s${name}\\s*=\\s*["'](\\d{1,7})["']`).exec(tag)?.[1];
  return digits === undefined ? undefined : Number(digits);
}
