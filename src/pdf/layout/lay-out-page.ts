import { BoxIndex } from '../box-index.ts';
import { boundsOf, overlapX, type Box } from '../geometry.ts';
import type { Painting } from '../paint/painting.ts';
import { judgeVisibility, type Passage } from '../paint/visibility.ts';
import { countBelow, countOf } from '../sequences.ts';
import { findTables } from '../tables/find-tables.ts';
import type { Block, TableBlock, TextBlock } from './blocks.ts';
import { findFigures } from './figures.ts';
import { fragmentsOf } from './fragments.ts';
import { toLine, type Tags } from './line.ts';
import { splitStack } from './paragraphs.ts';
import { inReadingOrder, type Region } from './reading-order.ts';
import { stacksOf } from './stacks.ts';
import { closeWideGaps } from './wide-gaps.ts';

interface Content extends Region {
  blocks: (TextBlock | TableBlock)[];
}

/** The blocks of one page, in reading order. What needs the whole document, such as headings, comes later. */
export function layOutPage(painting: Painting, tags: Tags): Block[] {
  const { page, shapes } = painting;
  const { shown, passages } = judgeVisibility(painting);
  const fragments = fragmentsOf(shown, page);
  const figures = new BoxIndex(page, findFigures(shapes, fragments, page));
  const { tables, rest } = findTables(fragments, shapes, figures, page);
  const lines = closeWideGaps(rest, page).map((fragment) => toLine(fragment, tags));

  const contents = stacksOf(lines, page).map((stack): Content => {
    const blocks = splitStack(stack);
    for (const block of blocks) block.inFigure = figures.near(block).length > 0;
    return { ...boundsOf(stack), order: stack[0].order, lineCount: stack.length, blocks };
  });
  for (const table of tables) {
    contents.push({ ...boundsOf([table]), order: table.order, lineCount: Infinity, blocks: [table] });
  }
  const rightToLeft = 2 * countOf(lines, (line) => line.rightToLeft) > lines.length;
  const blocks = inReadingOrder(contents, page, rightToLeft).flatMap((content) => content.blocks);
  return withPassages(blocks, passages);
}

/** Puts each concealed passage after the block that it lies in or under. */
function withPassages(blocks: Block[], passages: Passage[]): Block[] {
  if (passages.length === 0) return blocks;
  const downwards = blocks.toSorted((a, b) => a.top - b.top);
  const tops = downwards.map((block) => block.top);
  const anchorOf = (passage: Box): Block | undefined => {
    const above = downwards.slice(0, countBelow(tops, passage.bottom));
    return above.findLast((block) => overlapX(block, passage) > 0) ?? above.at(-1);
  };
  const anchored = Map.groupBy(passages, anchorOf);
  const after = (block?: Block): Block[] =>
    (anchored.get(block) ?? []).map((passage) => ({ ...passage, kind: 'concealed' }));
  return [...after(), ...blocks.flatMap((block) => [block, ...after(block)])];
}
