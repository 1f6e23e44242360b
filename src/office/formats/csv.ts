import { formatFromBytes } from '@firecrawl/anydoc-wasm';
import { ClipError } from '../../clip/failure.ts';
import { element, textOf } from '../../clip/tree.ts';
import { MAX_CELLS, MAX_PARSED_BYTES } from '../limits.ts';
import { rowsOf } from '../tree.ts';
import type { Content } from './content.ts';
import { csvBands, SAMPLE_ROWS } from './csv-bands.ts';
import { withTitlesApart } from './sheet.ts';

/** A first line that tells Excel the delimiter. */
const SEPARATOR_LINE = /^sep=([;\t|,]?)$/i;

const CELL_ENDS = Array.from(new TextEncoder().encode(',;\t|\n'));

const SAMPLE_BYTES = 64 * 1024;

export function readCsv(bytes: Uint8Array): Content {
  if (bytes.length > MAX_PARSED_BYTES || mostCells(bytes) > MAX_CELLS) throw new ClipError('file-too-large');
  const format = formatFromBytes(bytes);
  if (format) throw new ClipError('file-damaged', `it is ${format.toUpperCase()}, not CSV`);
  const content = bytes.subarray(bytes.subarray(0, 3).toHex() === 'efbbbf' ? 3 : 0);
  const rows = csvBands(content, delimiterBesideCommas(content)).flatMap(rowsOf).toArray();
  if (rows[0] && SEPARATOR_LINE.test(textOf(rows[0]))) rows.shift();
  return { blocks: withTitlesApart(element('table', rows)) };
}

function mostCells(bytes: Uint8Array): number {
  return bytes.reduce((cells, byte) => (CELL_ENDS.includes(byte) ? cells + 1 : cells), 0);
}

/** anydoc would split `1,5;2,5` at its decimal commas. Another delimiter wins if every row with a comma has it. */
function delimiterBesideCommas(bytes: Uint8Array): string | undefined {
  const sample = new TextDecoder().decode(bytes.subarray(0, SAMPLE_BYTES));
  // In UTF-16, rows cannot be added as single bytes.
  if (sample.includes('\0')) return undefined;
  const rows = sample.replaceAll(/"[^"]*"/g, '').split(/[\r\n]+/, SAMPLE_ROWS);
  const withCommas = rows.filter((row) => row.includes(','));
  if (withCommas.length === 0) return undefined;
  const declared = SEPARATOR_LINE.exec(rows[0] ?? '')?.[1];
  return declared || [';', '\t'].find((delimiter) => withCommas.every((row) => row.includes(delimiter)));
}
