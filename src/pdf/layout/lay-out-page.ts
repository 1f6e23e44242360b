import { BoxIndex } from '../box-index.ts';
import { boundsOf, encloses, heightOf, holdsCentre, overlapX, type Box } from '../geometry.ts';
import type { Painting } from '../paint/painting.ts';
import { withUnreadableMarked } from '../paint/unreadable.ts';
import { judgeVisibility, type Passage } from '../paint/visibility.ts';
import { countBelow, countOf, runsOf, type NonEmpty } from '../sequences.ts';
import { findTables } from '../tables/find-tables.ts';
import type { Block, Line, TableBlock, TextBlock } from './blocks.ts';
import { withSignsJoined } from './currency.ts';
import { withDrawnBullets, withDrawnUnderscores } from './drawn-characters.ts';
import { findFigures } from './figures.ts';
import { fragmentsOf, onSameLine } from './fragments.ts';
import { toLine, type Tags } from './line.ts';
import { splitStack } from './paragraphs.ts';
import { inReadingOrder, type Region } from './reading-order.ts';
import { stacksOf } from './stacks.ts';
import { closeWideGaps } from './wide-gaps.ts';
import { isCaption } from './wording.ts';

const MAX_LABEL_LINES = 5;
/** In ems. */
const MAX_BANNER_HEIGHT = 3;
const MIN_TAGGED_SHARE = 0.7;

interface Content extends Region {
  blocks: (TextBlock | TableBlock)[];
}

/** The blocks of one page, in reading order. What needs the whole document, such as headings, comes later. */
export function layOutPage(painting: Painting, tags: Tags): Block[] {
  const { page, shapes } = painting;
  const { shown, passages } = judgeVisibility(painting);
  const words = withDrawnUnderscores(withUnreadableMarked(shown), shapes);
  const fragments = withSignsJoined(fragmentsOf(words, page), page);
  const figures = new BoxIndex(page, findFigures(shapes, fragments, page));
  const { tables, rest } = findTables(withDrawnBullets(fragments, shapes, page), figures, painting);
  const lines = closeWideGaps(rest, page).map((fragment) => toLine(fragment, tags));

  const figureOf = (stack: Line[]): Box | undefined => {
    const box = boundsOf(stack);
    return stack.length > MAX_LABEL_LINES || isCaption(stack[0]?.text ?? '')
      ? undefined
      : figures.near(box).find((figure) => holdsCentre(figure, box));
  };
  const fills = new BoxIndex(
    page,
    shapes.filter(({ kind, colour }) => kind === 'rectangle' && colour !== '#ffffff'),
  );
  const contents: Content[] = [];
  for (const [figure, stacks] of Map.groupBy(stacksOf(lines, page), figureOf)) {
    if (figure) contents.push(labelsOf(stacks));
    else
      for (const stack of stacks) contents.push({ ...contentOf(stack, splitStack(stack)), ...bannerOf(stack, fills) });
  }
  for (const table of tables) {
    contents.push({ ...boundsOf([table]), order: table.order, lineCount: Infinity, blocks: [table] });
  }
  const rightToLeft = 2 * countOf(lines, (line) => line.rightToLeft) > lines.length;
  const blocks = inReadingOrder(withTaggedOrder(contents), page, rightToLeft).flatMap((content) => content.blocks);
  return withPassages(blocks, passages);
}

/** Where tags cover the page, they tell the author's order better than the order of painting does. */
function withTaggedOrder(contents: Content[]): Content[] {
  const ranks = contents.map(({ blocks: [first] }) => (first?.kind === 'text' ? first.lines[0].tag?.rank : undefined));
  if (countOf(ranks, (rank) => rank !== undefined) < MIN_TAGGED_SHARE * contents.length) return contents;
  // What has no tag stays with what was painted before it.
  let rank = -1;
  return contents
    .map((content, index) => ({ content, tagged: ranks[index] }))
    .toSorted((a, b) => a.content.order - b.content.order)
    .map(({ content, tagged }) => ({ ...content, order: (rank = tagged ?? rank) }));
}

/** The sides of the band that a title is printed on. A short title on a wide band ends the columns above it. */
function bannerOf([line, ...rest]: NonEmpty<Line>, fills: BoxIndex<Box>): Pick<Box, 'left' | 'right'> | undefined {
  if (rest.length > 0) return undefined;
  const band = fills
    .near(line)
    .find((fill) => encloses(fill, line) && heightOf(fill) < MAX_BANNER_HEIGHT * line.style.size);
  return band && { left: band.left, right: band.right };
}

function contentOf(lines: Line[], blocks: TextBlock[]): Content {
  return { ...boundsOf(lines), order: lines[0]?.order ?? 0, lineCount: lines.length, blocks };
}

/** A figure's labels stay together, as one paragraph for each row of them. */
function labelsOf(stacks: NonEmpty<Line>[]): Content {
  const rows = runsOf(
    stacks.toSorted(([a], [b]) => a.top - b.top),
    (_, [line], [[first]]) => onSameLine(first, line),
  );
  const blocks = rows.map((row): TextBlock => {
    const [first = row[0][0], ...rest] = row.toSorted(([a], [b]) => a.left - b.left).flat();
    const lines: NonEmpty<Line> = [first, ...rest];
    return { kind: 'text', ...boundsOf(lines), lines, role: { name: 'paragraph' }, inFigure: true, endsFull: false };
  });
  return contentOf(stacks.flat(), blocks);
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
