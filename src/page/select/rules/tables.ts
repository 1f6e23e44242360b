import type { Choice } from '../choice.ts';
import { MARGINS } from '../landmarks.ts';
import { hasTag } from '../outline.ts';
import type { Survey } from '../survey.ts';

/**
 * A table is kept when it stands within the content, or is a good part of the page. One that is full of links looks
 * like a menu to the model, and a lost table costs the reader more than any other mistake.
 */
export function dataTables({ root, blocks, landmarks }: Survey, choice: Choice): void {
  const kept = choice.tally();
  for (const block of blocks) {
    if (!hasTag(block, 'table') || landmarks(block) & MARGINS) continue;
    const { start, end } = block.parent ?? root;
    const isWithin = kept.size({ start, end: block.start }) > 0 && kept.size({ start: block.end, end }) > 0;
    if (isWithin || block.measures.size >= kept.size(root)) choice.set(block, true);
  }
}
