import type { Choice } from '../choice.ts';
import { hasTag, type Part } from '../outline.ts';
import type { Survey } from '../survey.ts';

/** With more blocks to an item than this, a list lays out cards or posts, which have clutter of their own. */
const MAX_BLOCKS_PER_ITEM = 2;
/** A bigger figure or quotation is a wrapper of something else. */
const MAX_BLOCKS = 12;
const MIN_KEPT_SHARE = 0.5;

/** A list, a figure or a quotation is kept whole or not at all. */
export function wholeStructures({ root, blocks }: Survey, choice: Choice): void {
  const kept = choice.tally();
  const isPlainList = (part: Part): boolean => {
    if (!hasTag(part, 'ul', 'ol')) return false;
    const items = blocks.slice(part.start, part.end).filter(opensItem).length;
    return part.end - part.start <= items * MAX_BLOCKS_PER_ITEM;
  };
  const settle = (part: Part): void => {
    const share = kept.share(part);
    if (share === 0 || share === 1) return;
    const isSmall = part.end - part.start <= MAX_BLOCKS && hasTag(part, 'figure', 'blockquote');
    if (isSmall || isPlainList(part) || hasTag(part, 'dl')) choice.set(part, share >= MIN_KEPT_SHARE);
    else part.children.forEach(settle);
  };
  settle(root);
}

function opensItem(block: Part): boolean {
  for (let part: Part | undefined = block; part?.start === block.start; part = part.parent) {
    if (hasTag(part, 'li')) return true;
  }
  return false;
}
