import { heightOf, overlapX } from '../geometry.ts';
import { paragraphsOf, textOfBlock, type Block, type Page, type Style, type TextBlock } from '../layout/blocks.ts';
import { headingLevelOf } from '../layout/structure.ts';
import { bulletOf, endsInLeader, isCapitals, isCaption, sectionDepthOf, startsLowerCase } from '../layout/wording.ts';
import { countOf } from '../sequences.ts';
import { assignLevels } from './heading-levels.ts';
import { keyOfTitle, type Outline } from './outline.ts';

const MAX_LINES = 3;
const MAX_LENGTH = 160;
/** A heading that only its font or its capitals mark out is no longer than this. */
const MAX_PLAIN_LENGTH = 80;

// Sizes are relative to the body's.
const LARGE = 1.14;
const DISPLAY = 1.5;
const SMALL = 0.88;

/** The share of the page's height, at its top and its bottom, that holds running heads. */
const MARGIN = 0.075;
const MATHS = /[=∑∫√≤≥≈∈∂]/u;
const CONTENTS_ENTRY = /\s(?:\d{1,3}|[ivx]+)$/;
const MIN_CONTENTS_ENTRIES = 5;

/** Marks the short blocks that stand out from the body, or that the tags or the bookmarks call headings. */
export function markHeadings(pages: Page[], body: Style, outline: Outline): void {
  const headings = pages.flatMap((page) => {
    const paragraphs = paragraphsOf(page);
    const entries = paragraphs.filter((block) => CONTENTS_ENTRY.test(textOfBlock(block).slice(-8)));
    const contents = new Set(entries.length >= Math.max(MIN_CONTENTS_ENTRIES, paragraphs.length / 2) ? entries : []);
    const flow = page.blocks.filter((block) => block.kind !== 'concealed');
    const next = new Map(flow.map((block, index) => [block, flow[index + 1]]));
    return paragraphs.filter((block) => !contents.has(block) && isHeading(block, next.get(block), page, body, outline));
  });
  assignLevels(headings, outline);
}

function isHeading(block: TextBlock, next: Block | undefined, page: Page, body: Style, outline: Outline): boolean {
  const [{ style, tag, turned }] = block.lines;
  if (block.lines.length > MAX_LINES + 1 || turned) return false;
  const text = textOfBlock(block);
  if (text.length > MAX_LENGTH || !/\p{L}{2}/u.test(text) || endsInLeader(text)) return false;
  if (headingLevelOf(tag) !== undefined) return true;
  if (isCaption(text) || bulletOf(text) || MATHS.test(text) || /^https?:|@/.test(text)) return false;

  const scale = style.size / body.size;
  const bold = !body.bold && block.lines.every((line) => line.style.bold);
  const distinct = style.font !== body.font || style.colour !== body.colour;
  if (outline.has(keyOfTitle(text)) && (scale > LARGE || bold || distinct || isCapitals(text))) return true;
  if (scale >= DISPLAY) return !block.inFigure && !/[,;]$/.test(text);
  if (block.inFigure || block.lines.length > MAX_LINES || startsLowerCase(text) || isInMargin(block, page))
    return false;
  const numbered = sectionDepthOf(text) !== undefined;
  if (/[.,;]$/.test(text) && !(isCapitals(text) || (numbered && bold))) return false;
  if (!introduces(block, next)) return false;
  if (scale >= LARGE) return true;
  if (scale < SMALL) return false;
  if (bold) return true;
  if (text.length > MAX_PLAIN_LENGTH || block.lines.length > 1) return false;
  const depth = sectionDepthOf(text) ?? 0;
  return isCapitals(text)
    ? countOf(text, (letter) => /\p{L}/u.test(letter)) > 4
    : depth > 1 || (distinct && numbered && style.italic);
}

function isInMargin(block: TextBlock, { box }: Page): boolean {
  const margin = MARGIN * heightOf(box);
  return block.bottom < margin || block.top > box.bottom - margin;
}

/** A heading has something under it that is no larger than itself. */
function introduces(block: TextBlock, next: Block | undefined): boolean {
  if (!next) return false;
  if (next.kind !== 'text') return true;
  return !next.inFigure && (overlapX(block, next) > 0 || next.top > block.top);
}
