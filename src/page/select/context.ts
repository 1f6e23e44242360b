import { linkShare, ratio } from './measure.ts';
import { ancestorOf, inherit, type Part, type Run, summing } from './outline.ts';
import type { Survey } from './survey.ts';
import { type Columns, join, type Table, tabulate } from './table.ts';

/** How many blocks to either side are averaged. */
const [NEAR, MIDDLE, FAR] = [1, 3, 10];

/** Describes each block by what the first pass made of it and of the blocks around it. Any change needs a new model. */
export function describeContext(survey: Survey, chances: Float32Array): Table {
  const { root, parts, blocks, kin } = survey;
  const chanceOf = ({ start }: Part): number => chances[start] ?? 0;
  const size = summing(blocks, ({ measures }) => measures.size);
  const expected = summing(blocks, (block) => block.measures.size * chanceOf(block));
  const mean = (start: number, end: number): number => ratio(expected({ start, end }), size({ start, end }));
  const share = (start: number, end: number): number => ratio(expected({ start, end }), expected(root));
  const meanOf = (group: readonly Part[]): number =>
    ratio(
      group.reduce((sum, part) => sum + expected(part), 0),
      group.reduce((sum, part) => sum + size(part), 0),
    );

  const families = new Map([...Map.groupBy(parts, kin)].map(([family, members]) => [family, meanOf(members)]));
  const sections = sectionsOf(blocks);
  // The smallest part that holds most of the content, and the child of it that a block lies in.
  const body = parts.findLast(({ start, end }) => share(start, end) > 0.8) ?? root;
  const branch = inherit(survey, root, (part, outer) =>
    part.parent && share(part.parent.start, part.parent.end) > 0.5 ? part : outer,
  );
  const page = tabulate([root], () => [
    expected(root),
    ratio(expected(root), root.measures.prose),
    mean(body.start, body.end),
  ]);

  const own = tabulate(blocks, (block) => {
    const { start, end } = block;
    const section = sections[start] ?? block;
    return [
      chanceOf(block),
      block.measures.size,
      block.measures.headings,
      linkShare(block.measures),
      mean(start - NEAR, start),
      mean(start - MIDDLE, start),
      mean(start - FAR, start),
      mean(end, end + NEAR),
      mean(end, end + MIDDLE),
      mean(end, end + FAR),
      share(0, start),
      share(end, root.end),
      mean(section.start, section.end),
      chances[section.start] ?? 0,
      families.get(kin(block)) ?? 0,
      Number(body.start <= start && end <= body.end),
      mean(branch(block).start, branch(block).end),
      share(branch(block).start, branch(block).end),
    ];
  });
  const around = tabulate(parts, (part) => [
    mean(part.start, part.end),
    share(part.start, part.end),
    families.get(kin(part)) ?? 0,
  ]);
  return join(blocks.length, [
    [own, (block) => block],
    [page, () => 0],
    ...[1, 2, 3, 4].map((level): Columns => [around, (block) => ancestorOf(blocks[block], level)?.index]),
  ]);
}

/** For each block, the run from the heading before it to the next heading. */
function sectionsOf(blocks: readonly Part[]): Run[] {
  let section = { start: 0, end: 0 };
  return blocks.map(({ start, end, measures }) => {
    if (measures.headings > 0) section = { start, end };
    section.end = end;
    return section;
  });
}
