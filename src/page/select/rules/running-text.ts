import type { Choice } from '../choice.ts';
import { linkShare } from '../measure.ts';
import { hasTag, type Part } from '../outline.ts';
import type { Survey } from '../survey.ts';

/** How much of a part must be kept for it to be a document, whose every section counts. */
const MIN_SHARE_OF_DOCUMENT = 0.7;

/** Running text has no holes: it keeps its code, tables and formulas, its shortest paragraphs and its last section. */
export function unbrokenText(survey: Survey, choice: Choice): void {
  keepSiblings(survey, choice);
  keepPassages(survey, choice);
}

function keepSiblings({ parts, blocks }: Survey, choice: Choice): void {
  const kept = choice.tally();
  for (const part of parts) {
    const lastKept = part.children.findLast((child) => kept.share(child) === 1);
    const isDocument = kept.share(part) >= MIN_SHARE_OF_DOCUMENT && part.children.some(isText);
    for (const child of part.children) {
      if (linkShare(child.measures) >= 0.5) continue;
      const isBetween = choice.has(child.end) || child.start < (lastKept?.start ?? 0);
      const goesOn = choice.has(child.start - 1) && (isExhibit(child) || (isBetween && isText(child)));
      if (goesOn || (isDocument && isSection(child, blocks))) choice.set(child, true);
    }
  }
}

/** Paragraphs in a row are one passage, however the page nests them. */
function keepPassages({ blocks }: Survey, choice: Choice): void {
  let start = 0;
  for (const block of blocks) {
    const isKept = choice.has(block.start);
    if (isKept && choice.has(start - 1)) choice.set({ start, end: block.start }, true);
    if (isKept || !isParagraph(block)) start = block.end;
  }
}

function isExhibit(part: Part): boolean {
  const { measures, children } = part;
  return children.length === 0 && (hasTag(part, 'pre', 'table') || measures.code === measures.size);
}

function isText(part: Part): boolean {
  return part.elements.length === 1 && hasTag(part, 'p', 'ul', 'ol', 'dl', 'blockquote', 'figure');
}

function isParagraph(part: Part): boolean {
  return isText(part) && part.children.length === 0 && part.measures.prose > 0;
}

/** A template gives its boxes classes. A section without one was written by the author. */
function isSection({ elements: [{ tagName, properties }], start }: Part, blocks: readonly Part[]): boolean {
  return tagName === 'section' && !properties.className && blocks[start]?.measures.headings === 1;
}
