import { overlapX, widthOf } from '../geometry.ts';
import { textOfBlock, type Block, type Line, type Page, type TextBlock } from '../layout/blocks.ts';
import { endsEarly } from '../layout/paragraphs.ts';
import { isSameSize } from '../layout/stacks.ts';
import {
  bulletOf,
  endsInLeader,
  endsSentence,
  enumeratorOf,
  isCaption,
  isLettered,
  sectionDepthOf,
  startsLowerCase,
} from '../layout/wording.ts';
import { keyOfStyle } from '../roles/body-style.ts';
import { lastOf } from '../sequences.ts';

export type FlowItem = Block | { kind: 'page-break'; page: number };

/** How many captions, labels and tables may come between the two parts of a paragraph. */
const MAX_INTERRUPTIONS = 60;
/** The widest gaps between two parts of one listing, and of one title, in ems. */
const MAX_CODE_GAP = 4;
const MAX_TITLE_GAP = 0.7;
/** More than double spacing leaves between two lines, in ems. */
const MAX_LINE_GAP = 2.5;

/** A border made of block characters or dingbats. */
const ORNAMENT = /^[\u2500-\u259f\u2758-\u275a\s]{8,}$/;

interface OpenParagraph {
  block: TextBlock;
  page: number;
  /** Its place in the flow. */
  index: number;
}

/** The document's blocks in one list, with each paragraph whole. What interrupted a paragraph comes after it. */
export function flowOf(pages: Page[], markPages: boolean): FlowItem[] {
  const flow: FlowItem[] = [];
  let open: OpenParagraph | undefined;
  // The last paragraph to be left unfinished at the foot of a column, which may go on under a listing or a table.
  let stranded: OpenParagraph | undefined;
  for (const { number, blocks } of pages) {
    if (markPages) flow.push({ kind: 'page-break', page: number });
    for (const block of blocks) {
      if (open && isStrandedBy(block, open, number)) stranded = open;
      if (block.kind !== 'text') {
        // A lone line above a table is its title.
        if (block.kind === 'table' && open?.block.lines.length === 1) open = undefined;
        flow.push(block);
        continue;
      }
      if (block.role.name === 'running-head' || block.lines.every((line) => ORNAMENT.test(line.text))) continue;
      if (stranded && resumes(stranded, block, number, flow)) [open, stranded] = [stranded, undefined];
      const previous = flow.at(-1);
      if (previous?.kind === 'text' && (continuesCode(previous, block) || continuesHeading(previous, block))) {
        previous.lines.push(...block.lines);
      } else if (open && mayFloat(open, block, number, flow) && continuesParagraph(open, block, number)) {
        open.block.lines.push(...block.lines);
        open.block.endsFull = block.endsFull;
        open.page = number;
        if (stranded === open) stranded = undefined;
      } else {
        const copy: TextBlock = { ...block, lines: [...block.lines] };
        flow.push(copy);
        if (endsParagraph(block, open)) open = undefined;
        else if (!isAside(block, open, number)) open = { block: copy, page: number, index: flow.length };
      }
    }
  }
  return flow;
}

/** Whether what came since the open paragraph can be moved after it. Within a column, that takes a caption. */
function mayFloat(open: OpenParagraph, block: TextBlock, page: number, flow: FlowItem[]): boolean {
  if (flow.length - open.index > MAX_INTERRUPTIONS) return false;
  const last = lastOf(open.block.lines);
  if (page > open.page || block.top < last.top || overlapX(last, block) <= 0) return true;
  const between = flow.slice(open.index).filter((item) => item.kind === 'text');
  const isInColumn = (item: TextBlock): boolean =>
    item.role.name === 'paragraph' &&
    !item.inFigure &&
    overlapX(item, last) > 0 &&
    item.top > last.top &&
    item.top < block.top;
  return !between.some(isInColumn) || between.some((item) => isCaption(item.lines[0].text));
}

function isStrandedBy(block: Block, open: OpenParagraph, page: number): boolean {
  const isElsewhere = page > open.page || block.top < lastOf(open.block.lines).top;
  return block.kind !== 'concealed' && isElsewhere && open.block.lines.length > 1 && isUnfinished(open.block);
}

/** Only a caption shows that what came between floats, and is not what the paragraph led up to. */
function resumes(stranded: OpenParagraph, block: TextBlock, page: number, flow: FlowItem[]): boolean {
  const [{ text, style }] = block.lines;
  if (!startsLowerCase(text) || style.font !== lastOf(stranded.block.lines).style.font) return false;
  if (flow.length - stranded.index > MAX_INTERRUPTIONS || !continuesParagraph(stranded, block, page)) return false;
  const isProse = block.lines.length > 1 ? isJustAsWide(block, stranded.block) : endsSentence(text);
  return isProse && flow.slice(stranded.index).some((item) => item.kind === 'text' && isCaption(item.lines[0].text));
}

const isJustAsWide = (a: TextBlock, b: TextBlock): boolean => Math.abs(widthOf(a) - widthOf(b)) < a.lines[0].style.size;

/** A heading in small type belongs to a note in the margin. */
function endsParagraph({ role, lines: [first] }: TextBlock, open: OpenParagraph | undefined): boolean {
  if (role.name !== 'heading' || !open || !isUnfinished(open.block))
    return role.name === 'heading' || role.name === 'code';
  const last = lastOf(open.block.lines);
  return first.style.size > last.style.size || isSameSize(first, last);
}

function isAside(block: TextBlock, open: OpenParagraph | undefined, page: number): boolean {
  if (block.role.name === 'note' || block.inFigure || isCaption(block.lines[0].text)) return true;
  if (!open || !isUnfinished(open.block)) return false;
  const last = lastOf(open.block.lines);
  // Such as the labels of a figure at the top of the next column.
  const isScrap =
    (page > open.page || block.top < last.top) &&
    block.lines.length === 1 &&
    !block.endsFull &&
    !endsSentence(block.lines[0].text);
  return (isScrap && open.block.lines.length > 1) || !isSameSize(last, block.lines[0]);
}

function isUnfinished({ endsFull, lines }: TextBlock): boolean {
  const { text, spans } = lastOf(lines);
  const withoutMark = spans.at(-1)?.script ? text.slice(0, -(spans.at(-1)?.text.length ?? 0)) : text;
  return endsFull && !endsSentence(withoutMark) && !endsInLeader(text);
}

function continuesParagraph(open: OpenParagraph, block: TextBlock, page: number): boolean {
  const [last, [first]] = [lastOf(open.block.lines), block.lines];
  if (block.role.name !== 'paragraph' || block.inFigure || page > open.page + 1) return false;
  if (!isUnfinished(open.block) || !isSameSize(last, first)) return false;
  if (bulletOf(first.text) || enumeratorOf(first.text) || isLettered(first.text) || isCaption(textOfBlock(block)))
    return false;
  if (startsLowerCase(first.text)) return !(page === open.page && standsAlone(open.block, block));
  // Without a small letter to go by, only the top of a new column continues, and only if it is not indented.
  const startsColumn = page > open.page || (first.top < last.top && overlapX(first, last) < 0);
  return (
    startsColumn && open.block.lines.length > 1 && last.style.font === first.style.font && !isIndented(first, block)
  );
}

/** A lone line has no column to fall short of, so the text under it must show whether it was ended on purpose. */
function standsAlone({ lines }: TextBlock, below: TextBlock): boolean {
  const [[line], [first]] = [lines, below.lines];
  if (lines.length > 1 || first.top < line.top || overlapX(line, below) <= 0) return false;
  return first.top - line.bottom > MAX_LINE_GAP * line.style.size || endsEarly(line, first, below);
}

function isIndented(first: Line, block: TextBlock): boolean {
  return (first.rightToLeft ? block.right - first.right : first.left - block.left) > first.style.size / 2;
}

/** The lines of a large title are often ragged or far apart, and so are found one by one. */
function continuesHeading(previous: TextBlock, block: TextBlock): boolean {
  if (previous.role.name !== 'heading' || block.role.name !== 'heading') return false;
  const [last, [first]] = [lastOf(previous.lines), block.lines];
  const isUnder =
    overlapX(last, first) > 0 && first.top > last.top && first.top - last.bottom < MAX_TITLE_GAP * first.style.size;
  return isUnder && keyOfStyle(last.style) === keyOfStyle(first.style) && sectionDepthOf(first.text) === undefined;
}

function continuesCode(previous: TextBlock, block: TextBlock): boolean {
  if (previous.role.name !== 'code' || block.role.name !== 'code') return false;
  const last = lastOf(previous.lines);
  return block.top > last.top && block.top - last.bottom < MAX_CODE_GAP * last.style.size;
}
