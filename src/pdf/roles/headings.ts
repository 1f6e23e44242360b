import { centreX, heightOf, overlapX } from '../geometry.ts';
import { paragraphsOf, textOfBlock, type Block, type Page, type Style, type TextBlock } from '../layout/blocks.ts';
import { headingLevelOf } from '../layout/structure.ts';
import {
  bulletOf,
  endsInLeader,
  endsSentence,
  isCapitals,
  isCaption,
  sectionDepthOf,
  startsLowerCase,
} from '../layout/wording.ts';
import { lastOf } from '../sequences.ts';
import { assignLevels } from './heading-levels.ts';
import { keyOfTitle, type Outline } from './outline.ts';

const MAX_LINES = 3;
const MAX_LENGTH = 160;
/** A heading that only its font or its capitals mark out is no longer than this. */
const MAX_PLAIN_LENGTH = 80;

// Sizes are relative to the body's.
const SMALL = 0.88;
const LARGE = 1.14;
const DISPLAY = 1.5;

/** The share of the page's height, at its top and its bottom, that holds running heads. */
const MARGIN = 0.075;
const NOT_A_TITLE = /[=∑∫√≤≥≈∈∂@]|^https?:|^www\.|^\*/u;
const CHAPTER = /^(?:CHAPTER|Chapter|PART|Part|APPENDIX|Appendix) [\dA-Z]\w*(?:\.?$|[.:] [^.]{0,60}[^.\d]$)/;
const PAGE_NUMBER = /[\s.](?:\d{1,3}|[ivx]+)$/;
const MIN_CONTENTS_ENTRIES = 5;

interface Setting {
  previous: Block | undefined;
  next: Block | undefined;
  page: Page;
  body: Style;
}

/** Marks the short blocks that stand out from the body, or that the tags or the bookmarks call headings. */
export function markHeadings(pages: Page[], body: Style, outline: Outline): void {
  const headings = pages.flatMap((page) => {
    const contents = tableOfContentsIn(page);
    const flow = page.blocks.filter((block) => block.kind !== 'concealed');
    return flow.filter((block, index): block is TextBlock => {
      if (block.kind !== 'text' || block.role.name !== 'paragraph' || contents.has(block)) return false;
      return isHeading(block, { previous: flow[index - 1], next: flow[index + 1], page, body }, outline);
    });
  });
  assignLevels(headings, outline);
}

/** Its entries are set like headings, but only point to them. */
function tableOfContentsIn(page: Page): Set<Block> {
  const paragraphs = paragraphsOf(page).filter((block) => !block.inFigure);
  const entries = paragraphs.filter(
    ({ lines }) => PAGE_NUMBER.test(lastOf(lines).text) && /\p{L}{3}/u.test(lines[0].text),
  );
  const [first, last] = [entries[0], entries.at(-1)];
  if (!first || !last || entries.length < Math.max(MIN_CONTENTS_ENTRIES, paragraphs.length / 2)) return new Set();
  // A running head ends in a page number too.
  const start = entries.find((block) => block.top > MARGIN * heightOf(page.box)) ?? first;
  return new Set(paragraphs.slice(paragraphs.indexOf(start), paragraphs.indexOf(last) + 1));
}

function isHeading(block: TextBlock, setting: Setting, outline: Outline): boolean {
  const [{ style, tag, turned }] = block.lines;
  if (block.lines.length > MAX_LINES + 1 || turned) return false;
  const text = textOfBlock(block);
  if (text.length > MAX_LENGTH || !/\p{L}{2}/u.test(text) || endsInLeader(text)) return false;
  if (headingLevelOf(tag) !== undefined) return true;
  if (isCaption(text) || bulletOf(text) || NOT_A_TITLE.test(text) || block.inFigure) return false;
  if (/^(?:table of )?contents$/i.test(text)) return true;

  const { body } = setting;
  const scale = style.size / body.size;
  const bold = !body.bold && block.lines.every((line) => line.style.bold);
  const distinct = style.font !== body.font || style.colour !== body.colour;
  if (outline.has(keyOfTitle(text)) && (scale > LARGE || bold || distinct || isCapitals(text))) return true;
  if (CHAPTER.test(text) && (distinct || isCapitals(text)) && standsAsHeading(block, setting)) return true;
  if (style.monospace && !body.monospace && scale < LARGE) return false;
  if (scale >= DISPLAY) return !/[,;]$/.test(text);

  const depth = sectionDepthOf(text) ?? 0;
  if (scale < SMALL || block.lines.length > MAX_LINES) return false;
  // A manual names its sections after functions and commands.
  const isName = bold && scale >= LARGE && !text.includes(' ');
  if (!isName && startsLowerCase(text.replace(/^\d+ /, ''))) return false;
  if (/[.,;]$/.test(text) && !(isCapitals(text) || (depth > 0 && bold))) return false;
  if (!standsAsHeading(block, setting)) return false;
  if (scale >= LARGE || bold) return true;

  if (text.length > MAX_PLAIN_LENGTH || block.lines.length > 1 || !leadsText(block, setting)) return false;
  const marked = (distinct && style.uniform) || depth > 1;
  return (
    (marked && !text.endsWith(':') && !block.lines[0].spans.some((span) => span.href)) ||
    (isCapitals(text) && /\p{L}{4}/u.test(text))
  );
}

/** A heading is out of the margins, and has something under it that it names. */
function standsAsHeading(block: TextBlock, { next, page, body }: Setting): boolean {
  const margin = MARGIN * heightOf(page.box);
  const { size } = block.lines[0].style;
  if (block.top > page.box.bottom - margin || (block.bottom < margin && !block.lines[0].style.bold)) return false;
  if (!next || next.kind === 'concealed') return false;
  if (next.kind === 'table') {
    const isCentredOver = Math.abs(centreX(block) - centreX(next)) < size && block.left > next.left + 2 * size;
    return !isCentredOver || size >= LARGE * body.size;
  }
  const { text } = block.lines[0];
  // Smaller text just above a title leads in to it, unless it is a chapter's number.
  if (next.lines[0].style.size > LARGE * size && sectionDepthOf(text) === undefined && !/\d/.test(text)) return false;
  // A bold line over a chart is the chart's title.
  if (next.inFigure && size < LARGE * body.size && sectionDepthOf(text) === undefined) return false;
  return overlapX(block, next) > 0 || next.top > block.top;
}

/** What little marks it out counts only between a finished paragraph and the start of body text. */
function leadsText(block: TextBlock, { previous, next, body }: Setting): boolean {
  if (next?.kind !== 'text' || startsLowerCase(next.lines[0].text)) return false;
  const isBody = next.lines[0].style.font === body.font && next.lines[0].style.size === body.size;
  if (sectionDepthOf(block.lines[0].text) !== undefined && previous) return true;
  if (!isBody || !previous) return isBody && isCapitals(block.lines[0].text);
  if (previous.kind !== 'text' || isCapitals(block.lines[0].text)) return true;
  const last = lastOf(previous.lines);
  return endsSentence(last.text) || last.style.size >= LARGE * body.size;
}
