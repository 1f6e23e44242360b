import { heightOf, splitDown } from '../geometry.ts';
import { paragraphsOf, textOfBlock, type Page, type Style, type TextBlock } from '../layout/blocks.ts';
import { isCaption } from '../layout/wording.ts';

/** The share of the page's height, at its top and its bottom, in which running heads are looked for. */
const MARGIN = 0.16;
const MAX_BANDS = 3;
const MAX_LINES = 3;
/** A running head repeats within this many pages, which allows for left and right pages and a chapter's opening. */
const MAX_PAGE_DISTANCE = 4;
// These two are in points.
const MIN_CLEARANCE = 6;
const MAX_DRIFT = 3;
/** Text this much larger than the body is a title, even if the next slide has the same one. */
const TITLE_SCALE = 1.25;
/** Small print that most pages have in one spot is part of the template, wherever that spot is. */
const SMALL_PRINT = 0.8;
const MIN_TEMPLATE_PAGES = 4;
const MIN_TEMPLATE_SHARE = 0.8;
const ROMAN_NUMERAL = /^[ivxlc]+\b|\b[ivxlc]+$/g;
const LONE_ROMAN_NUMERAL = /^[ivx]{2,6}$/;
const FOLIO = /^\d{1,4} | \d{1,4}$/;
const TITLE = /(?:\p{L}+\P{L}+){4}/u;
/** The most printed pages that one page of an extract is taken to stand for. */
const MAX_PACE = 20;
const NUMBERED_PART = /^(?!page|seite|p\.)\p{L}+ \d+[.:]?$/iu;

interface Candidate {
  block: TextBlock;
  page: number;
  /** Its distance from the nearer edge of the page. */
  inset: number;
  numbers: number[];
}

/** The short blocks at the top and the bottom of a page that have a clear line between them and the rest. */
export function marginBlocksOf({ blocks, box }: Page): TextBlock[] {
  const drawn = blocks.filter((block) => block.kind !== 'concealed');
  const bands = splitDown(drawn, MIN_CLEARANCE);
  const margin = MARGIN * heightOf(box);
  const head = bands.slice(0, MAX_BANDS).filter((band) => band.every((block) => block.bottom < margin));
  const foot = bands.slice(-MAX_BANDS).filter((band) => band.every((block) => block.top > box.bottom - margin));
  return [...head, ...foot]
    .flat()
    .filter((block) => block.kind === 'text')
    .filter((block) => block.lines.length <= MAX_LINES);
}

/** Marks the text in the margins that nearby pages repeat, but for a page number. */
export function markRunningHeads(pages: Page[], body: Style): void {
  // Where pages have nothing but margins, what is there is their content.
  if (
    pages.every(
      (page) =>
        marginBlocksOf(page).length === paragraphsOf(page).length && !page.blocks.some(({ kind }) => kind === 'table'),
    )
  )
    return;
  const candidates = pages.flatMap((page) => candidatesOf(page, body));
  const heads = Map.groupBy(candidates, keyOf)
    .values()
    .flatMap((group) =>
      group.filter((candidate, index) =>
        group
          .slice(Math.max(0, index - 2 * MAX_PAGE_DISTANCE), index + 2 * MAX_PAGE_DISTANCE)
          .some((other) => repeats(candidate, other, body)),
      ),
    )
    .toArray();
  // A head that names the section may never repeat, but has the place and the page number of those that do.
  const folios = new Set(heads.flatMap(foliosOf));
  const places = new Set(heads.filter(({ block }) => isSmallAndNumbered(block, body)).map(placeOf));
  const offsets = new Set(heads.flatMap(({ numbers, page }) => numbers.map((number) => number - page)));
  const numbered = candidates.filter((candidate) => {
    const { block, page } = candidate;
    const text = textOfBlock(block);
    if (foliosOf(candidate).some((folio) => folios.has(folio))) return true;
    // A chapter's first page has its number in a place of its own.
    if (offsets.has(Number(text) - page) || (heads.length > 0 && LONE_ROMAN_NUMERAL.test(text))) return true;
    return isSmallAndNumbered(block, body) && places.has(placeOf(candidate));
  });
  const blocks = [...heads, ...numbered].map(({ block }) => block);
  for (const block of [...blocks, ...templateBlocksOf(pages, body)]) block.role = { name: 'running-head' };
}

function candidatesOf(page: Page, body: Style): Candidate[] {
  return marginBlocksOf(page).flatMap((block) => {
    const text = textOfBlock(block);
    if (block.lines[0].style.size > TITLE_SCALE * body.size || isCaption(text)) return [];
    // Such as "Question 3", which may rise with the page by chance.
    if (NUMBERED_PART.test(text) && block.lines[0].style.size >= body.size) return [];
    const inset = Math.min(block.top, page.box.bottom - block.bottom);
    return { block, page: page.number, inset, numbers: (text.match(/\d+/g) ?? []).map(Number) };
  });
}

function keyOf({ block, inset }: Candidate): string {
  return `${inset === block.top} ${textOfBlock(block)
    .replace(ROMAN_NUMERAL, '')
    .replaceAll(/[\d\s]+/g, '')}`;
}

/** Numbers must stay the same or rise with the page, so that a total at the foot of each page is kept. */
function repeats(a: Candidate, b: Candidate, body: Style): boolean {
  const distance = b.page - a.page;
  if (distance === 0 || Math.abs(distance) > MAX_PAGE_DISTANCE || Math.abs(a.inset - b.inset) > MAX_DRIFT) return false;
  // An extract leaves pages out, so there a number beside a title in small type may rise faster.
  const maySkip = isSmallAndNumbered(a.block, body) && TITLE.test(textOfBlock(a.block));
  return a.numbers.every((number, index) => {
    const pace = ((b.numbers[index] ?? Number.NaN) - number) / distance;
    return pace === 0 || pace === 1 || (maySkip && pace > 1 && pace <= MAX_PACE);
  });
}

function isSmallAndNumbered(block: TextBlock, body: Style): boolean {
  return block.lines.length === 1 && block.lines[0].style.size < body.size && FOLIO.test(textOfBlock(block));
}

function placeOf({ block }: Candidate): string {
  const [{ baseline, style }] = block.lines;
  return `${Math.round(baseline)} ${style.font} ${style.size}`;
}

/** Each number at an end of the block, as its place and its difference from the page's position in the file. */
function foliosOf({ block, page }: Candidate): string[] {
  const numbers = textOfBlock(block).match(/^\d+|\d+$/g) ?? [];
  return numbers.map((number) => `${Math.round(block.top / MAX_DRIFT)} ${Number(number) - page}`);
}

function templateBlocksOf(pages: Page[], body: Style): TextBlock[] {
  const small = pages
    .flatMap(paragraphsOf)
    .filter(({ lines }) => lines.length <= MAX_LINES && lines[0].style.size < SMALL_PRINT * body.size);
  const spots = Map.groupBy(
    small,
    (block) => `${Math.round(block.left)} ${Math.round(block.top)} ${textOfBlock(block)}`,
  );
  return [...spots.values()]
    .filter((blocks) => blocks.length >= Math.max(MIN_TEMPLATE_PAGES, MIN_TEMPLATE_SHARE * pages.length))
    .flat();
}
