import type { Block } from './blocks.ts';

/** Where a range of the Markdown lies in its document. */
export interface Place {
  /** The titles of the headings that its first content is under, from the outermost. */
  headings: string[];
  pages: number[];
}

/** These say something only of what follows them. */
export function leadsIn({ kind }: Block): boolean {
  return kind === 'heading' || kind === 'page' || kind === 'rule';
}

/** The blocks in runs, with a new run for each heading. A heading with no text of its own joins the run below it. */
export function sectionsOf(blocks: readonly Block[]): Block[][] {
  const starts = [0];
  let afterContent = 0;
  for (const [index, block] of blocks.entries()) {
    if (!leadsIn(block)) afterContent = index + 1;
    else if (block.heading && afterContent !== starts.at(-1)) starts.push(afterContent);
  }
  return starts.map((start, index) => blocks.slice(start, starts[index + 1]));
}

/** Gives each range its place. The ranges are in the order of the text and do not overlap. */
export function locate<T extends { start: number; end: number }>(
  ranges: readonly T[],
  blocks: readonly Block[],
): (T & Place)[] {
  const leaves = placeLeaves(blocks);
  let first = 0;
  return ranges.map((range) => {
    while ((leaves[first]?.block.end ?? Infinity) <= range.start) first++;
    let last = first;
    while ((leaves[last]?.block.start ?? Infinity) < range.end) last++;
    const within = leaves.slice(first, last);
    const { headings = [] } = within.find(({ block }) => !leadsIn(block)) ?? within.at(-1) ?? {};
    const pages = new Set(within.flatMap(({ block, page }) => (block.kind === 'page' ? [] : (page ?? []))));
    return { ...range, headings, pages: [...pages] };
  });
}

interface Leaf {
  block: Block;
  headings: string[];
  page: number | undefined;
}

/** A page can begin inside a list, but a heading there heads only its item. */
function placeLeaves(blocks: readonly Block[]): Leaf[] {
  const leaves: Leaf[] = [];
  let path: { level: number; title: string }[] = [];
  let headings: string[] = [];
  let page: number | undefined;
  const place = (block: Block): void => {
    page = block.page ?? page;
    if (block.children.length === 0) leaves.push({ block, headings, page });
    else block.children.forEach(place);
  };
  for (const block of blocks) {
    const { heading } = block;
    if (heading) {
      path = [...path.filter(({ level }) => level < heading.level), heading];
      headings = path.map(({ title }) => title);
    }
    place(block);
  }
  return leaves;
}
