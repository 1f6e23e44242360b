import { BoxIndex } from '../box-index.ts';
import { boundsOf, heightOf, splitAtGaps, widthOf, type Box } from '../geometry.ts';
import { isProse, textOfFragment, type Fragment } from '../layout/fragments.ts';
import { isCaption, isNumeric } from '../layout/wording.ts';
import { countOf, pairsOf, runsOf } from '../sequences.ts';
import { SNAP, type Rules } from './rules.ts';
import { textRowsOf, type TextIn, type TextRow } from './text-rows.ts';

/** The tallest band between two rules, in points, that can be empty and still be part of a table. */
const MAX_EMPTY_BAND = 30;
// Shares of a band's width.
const MIN_LINE_SHARE = 0.65;
const MIN_PARAGRAPH_SHARE = 0.85;

/** The boxes of rules that cross one another, with at least one upright rule inside. */
export function latticesOf({ level, upright }: Rules, page: Box): Box[] {
  const index = new BoxIndex(page, [...level, ...upright]);
  const seen = new Set<Box>();
  const lattices: Box[] = [];
  for (const first of upright) {
    if (seen.has(first)) continue;
    // A set is iterated as it grows.
    const connected = new Set([first]);
    for (const rule of connected) {
      seen.add(rule);
      for (const other of index.near(rule, SNAP)) connected.add(other);
    }
    const box = boundsOf(connected);
    const isInner = (rule: Box): boolean =>
      heightOf(rule) > 0 && rule.left > box.left + SNAP && rule.left < box.right - SNAP;
    if (connected.values().some(isInner) && connected.values().some((rule) => heightOf(rule) === 0)) lattices.push(box);
  }
  return lattices;
}

/** The boxes of level rules of one width that have rows of cells between them, as in a scientific paper. */
export function laddersOf({ level }: Rules, textIn: TextIn): Box[] {
  return splitAtGaps(level, (rule) => [rule.left, rule.left], SNAP)
    .flatMap((rules) => splitAtGaps(rules, (rule) => [rule.right, rule.right], SNAP))
    .flatMap((rules) => {
      const bands = pairsOf(rules.toSorted((a, b) => a.top - b.top)).map(boundsOf);
      const tabular = bands.map((band) => underParagraph(band, textIn)).filter((band) => isTabular(band, textIn(band)));
      return runsOf(tabular, (upper, lower) => upper.bottom === lower.top).map(boundsOf);
    });
}

/** The last rule of one table and the first of the next make a band too. This leaves out the text between them. */
function underParagraph(band: Box, textIn: TextIn): Box {
  const rows = textRowsOf(textIn(band));
  const firstOfCells = rows.findIndex((row) => row.fragments.length > 1);
  const [first, last] = [rows[0], rows[firstOfCells - 1]];
  const isParagraph = first && last && first !== last && widthOf(first) > MIN_PARAGRAPH_SHARE * widthOf(band);
  return isParagraph ? { ...band, top: last.bottom } : band;
}

function isTabular(band: Box, fragments: Fragment[]): boolean {
  if (fragments.some((text) => text.left < band.left - text.size || text.right > band.right + text.size)) return false;
  const rows = textRowsOf(fragments);
  if (rows.some(({ fragments: [first] }) => first && first.words.length > 2 && isCaption(textOfFragment(first))))
    return false;
  if (rows.length <= 1) return heightOf(band) < MAX_EMPTY_BAND || fragments.length > 1;
  const proseRows = countOf(rows, (row) => isRunningText(row, band));
  return rows.some((row) => row.fragments.length > 1) && 2 * proseRows < rows.length;
}

/** Justification can open a space so wide that the end of a line looks like a cell. */
function isRunningText({ fragments: [first, ...rest], right }: TextRow, band: Box): boolean {
  if (!first || !isProse(first) || first.left - band.left >= 3 * first.size) return false;
  const isJustified = widthOf(first) > MIN_LINE_SHARE * widthOf(band) && Math.abs(band.right - right) < 1;
  return rest.every((text) => isJustified && !isNumeric(textOfFragment(text)));
}
