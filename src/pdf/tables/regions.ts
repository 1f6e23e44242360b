import { BoxIndex } from '../box-index.ts';
import { boundsOf, heightOf, holdsCentre, splitAtGaps, type Box } from '../geometry.ts';
import { isProse, textOfFragment, type Fragment } from '../layout/fragments.ts';
import { isCaption } from '../layout/wording.ts';
import { countOf, pairsOf, runsOf } from '../sequences.ts';
import { SNAP, type Rules } from './rules.ts';
import { textRowsOf } from './text-rows.ts';

/** The tallest band between two rules, in points, that can be empty and still be part of a table. */
const MAX_EMPTY_BAND = 30;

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
export function laddersOf({ level }: Rules, textIn: (box: Box) => Fragment[]): Box[] {
  return splitAtGaps(level, (rule) => [rule.left, rule.left], SNAP)
    .flatMap((rules) => splitAtGaps(rules, (rule) => [rule.right, rule.right], SNAP))
    .flatMap((rules) => {
      const bands = pairsOf(rules.toSorted((a, b) => a.top - b.top)).map(boundsOf);
      const tabular = bands.filter((band) =>
        isTabular(
          band,
          textIn(band).filter((text) => holdsCentre(band, text)),
        ),
      );
      return runsOf(tabular, (upper, lower) => upper.bottom === lower.top).map(boundsOf);
    });
}

function isTabular(band: Box, fragments: Fragment[]): boolean {
  if (fragments.some((text) => text.left < band.left - text.size || text.right > band.right + text.size)) return false;
  const rows = textRowsOf(fragments);
  if (rows.some(({ fragments: [first] }) => first && first.words.length > 2 && isCaption(textOfFragment(first))))
    return false;
  if (rows.length <= 1) return heightOf(band) < MAX_EMPTY_BAND || fragments.length > 1;
  const proseRows = countOf(rows, (row) =>
    row.fragments.every((text) => isProse(text) && text.left - band.left < 3 * text.size),
  );
  return rows.some((row) => row.fragments.length > 1) && 2 * proseRows < rows.length;
}
