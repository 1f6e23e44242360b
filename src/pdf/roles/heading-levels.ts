import { textOfBlock, type TextBlock } from '../layout/blocks.ts';
import { headingLevelOf } from '../layout/structure.ts';
import { isCapitals, sectionDepthOf } from '../layout/wording.ts';
import { commonest } from '../sequences.ts';
import { keyOfTitle, type Outline } from './outline.ts';

const DEEPEST = 6;

/**
 * Headings that are set alike share a level. Larger ones rank higher; at one size, those with a shallower number or
 * bookmark do. The level that a file's tags give is taken as it is.
 */
export function assignLevels(headings: TextBlock[], outline: Outline): void {
  const depthOf = (heading: TextBlock): number | undefined => {
    const text = textOfBlock(heading);
    return sectionDepthOf(text) ?? outline.get(keyOfTitle(text));
  };
  const ranked = Map.groupBy(headings, lookOf)
    .values()
    .flatMap((alike) => {
      const usual = commonest(alike, depthOf, (heading) => (depthOf(heading) ? 1 : 0)) ?? DEEPEST;
      return alike.map((heading) => ({ heading, rank: rankOf(heading, depthOf(heading) ?? usual) }));
    })
    .toArray();

  // A level is one deeper than the open heading that outranks it, so that none is skipped.
  const order = new Map(headings.map((heading, index) => [heading, index]));
  const open: number[] = [];
  for (const { heading, rank } of ranked.toSorted(
    (a, b) => (order.get(a.heading) ?? 0) - (order.get(b.heading) ?? 0),
  )) {
    while ((open.at(-1) ?? Infinity) <= rank) open.pop();
    open.push(rank);
    heading.role = { name: 'heading', level: headingLevelOf(heading.lines[0].tag) ?? Math.min(open.length, DEEPEST) };
  }
}

function lookOf({ lines: [{ style, text }] }: TextBlock): string {
  return `${Math.round(style.largest)} ${style.bold} ${style.italic} ${isCapitals(text)}`;
}

/** Size counts most, then depth, then weight. */
function rankOf({ lines: [{ style }] }: TextBlock, depth: number): number {
  return Math.round(style.largest) * 100 - Math.min(depth, DEEPEST) * 10 + (style.bold ? 1 : 0);
}
