import { heightOf, splitAtGaps } from '../geometry.ts';
import { textOfBlock, type Page, type Style, type TextBlock } from '../layout/blocks.ts';

/** The share of the page's height, at its top and its bottom, in which running heads are looked for. */
const MARGIN = 0.16;
const MAX_BANDS = 3;
const MAX_LINES = 3;
/** A running head repeats within this many pages, which allows for left and right pages and a chapter's opening. */
const MAX_PAGE_DISTANCE = 4;
const MAX_DRIFT = 3;
/** Text this much larger than the body is a title, even if the next slide has the same one. */
const TITLE_SCALE = 1.25;
const ROMAN_NUMERAL = /^[ivxlc]+\b|\b[ivxlc]+$/g;

interface Candidate {
  block: TextBlock;
  page: number;
  /** Its distance from the nearer edge of the page. */
  inset: number;
  numbers: number[];
}

/** The short blocks nearest to the top and the bottom of a page. */
export function marginBlocksOf({ blocks, box }: Page): TextBlock[] {
  const bands = splitAtGaps(
    blocks.filter((block) => block.kind !== 'concealed'),
    (block) => [block.top, block.bottom],
  );
  const margin = MARGIN * heightOf(box);
  const head = bands
    .slice(0, MAX_BANDS)
    .flat()
    .filter((block) => block.bottom < margin);
  const foot = bands
    .slice(-MAX_BANDS)
    .flat()
    .filter((block) => block.top > box.bottom - margin);
  return [...head, ...foot].filter((block) => block.kind === 'text').filter((block) => block.lines.length <= MAX_LINES);
}

/** Marks the text in the margins that nearby pages repeat, but for a page number. */
export function markRunningHeads(pages: Page[], body: Style): void {
  const groups = new Map<string, Candidate[]>();
  for (const page of pages) {
    for (const block of marginBlocksOf(page)) {
      if (block.lines[0].style.size > TITLE_SCALE * body.size) continue;
      const text = textOfBlock(block);
      const inset = Math.min(block.top, page.box.bottom - block.bottom);
      const key = `${inset === block.top} ${text.replace(ROMAN_NUMERAL, '').replaceAll(/[\d\s]+/g, '')}`;
      groups
        .getOrInsert(key, [])
        .push({ block, page: page.number, inset, numbers: (text.match(/\d+/g) ?? []).map(Number) });
    }
  }
  const heads: Candidate[] = [];
  for (const group of groups.values()) {
    for (const [index, candidate] of group.entries()) {
      const nearby = group.slice(Math.max(0, index - 2 * MAX_PAGE_DISTANCE), index + 2 * MAX_PAGE_DISTANCE);
      if (nearby.some((other) => repeats(candidate, other))) heads.push(candidate);
    }
  }
  for (const { block } of heads) block.role = { name: 'running-head' };
  markByPageNumber(pages, heads);
}

/** Numbers must stay the same or rise with the page, so that "Question 3" and a page's total are kept. */
function repeats(a: Candidate, b: Candidate): boolean {
  const distance = b.page - a.page;
  if (distance === 0 || Math.abs(distance) > MAX_PAGE_DISTANCE || Math.abs(a.inset - b.inset) > MAX_DRIFT) return false;
  return a.numbers.every((number, index) => b.numbers[index] === number || b.numbers[index] === number + distance);
}

/** A head that names the section changes too often to repeat, but has the place and the page number of those that do. */
function markByPageNumber(pages: Page[], heads: Candidate[]): void {
  const placeOf = (block: TextBlock, offset: number): string => `${Math.round(block.top / MAX_DRIFT)} ${offset}`;
  const known = new Set(
    heads.flatMap(({ block, page, numbers }) => numbers.map((number) => placeOf(block, number - page))),
  );
  for (const page of pages) {
    for (const block of marginBlocksOf(page)) {
      const numbers = textOfBlock(block).match(/^\d+|\d+$/g) ?? [];
      if (numbers.some((number) => known.has(placeOf(block, Number(number) - page.number))))
        block.role = { name: 'running-head' };
    }
  }
}
