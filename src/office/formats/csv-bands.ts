import type { Document } from '@firecrawl/anydoc-wasm';
import { modelOf } from '../anydoc.ts';
import { BAND_LENGTH } from '../limits.ts';

/** anydoc picks the delimiter by this many rows. */
export const SAMPLE_ROWS = 20;

/** A line's end, or a quoted value, in which there is none. A quote within a value, as in `5" nail`, opens nothing. */
const ROW_END = /(?<=^|[,;\t|\r\n])(?:"[^"]*")+|([\r\n]+)/g;

/**
 * anydoc's model of a CSV file, some rows at a time. anydoc takes no delimiter as an option, so each band is read after
 * rows that settle it: empty ones if it is known, and otherwise the file's first.
 */
export function* csvBands(content: Uint8Array, delimiter: string | undefined): Generator<Document> {
  const ends = rowEndsIn(content);
  const lead = delimiter
    ? new TextEncoder().encode(`${delimiter}\n`.repeat(SAMPLE_ROWS))
    : content.subarray(0, ends[SAMPLE_ROWS - 1]);
  // A stray quote can make anydoc count the rows differently.
  const leadRows = delimiter ? SAMPLE_ROWS : (modelOf(lead, 'csv').blocks[0]?.table?.grid.length ?? 0);
  let start = 0;
  for (const end of [...ends.slice(SAMPLE_ROWS), content.length]) {
    if (end === start || (end < content.length && end - start < Math.max(BAND_LENGTH, lead.length))) continue;
    const band = content.subarray(start, end);
    const isLed = Boolean(delimiter) || start > 0;
    const model = modelOf(isLed ? joined(lead, band) : band, 'csv');
    const table = model.blocks[0]?.table;
    if (table && isLed) Object.assign(table, { grid: table.grid.slice(leadRows), headerRows: 0 });
    yield model;
    start = end;
  }
}

/** Where each row ends. UTF-16, which has null bytes, cannot be cut at single ones. */
function rowEndsIn(content: Uint8Array): number[] {
  if (content.includes(0)) return [];
  // Latin-1 has one character for each byte.
  const matches = new TextDecoder('latin1').decode(content).matchAll(ROW_END);
  return matches.flatMap(({ 1: breaks, index }) => (breaks ? [index + breaks.length] : [])).toArray();
}

function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(first.length + second.length);
  bytes.set(first);
  bytes.set(second, first.length);
  return bytes;
}
