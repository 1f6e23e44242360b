import type { TreeElement } from '../clip/tree.ts';
import { hiddenBlock, textsOf } from './words.ts';

/**
 * anydoc leaves out hidden cells, and what CSS hides in a book, without a word. So such a file is read again with all
 * of it revealed, and this gives the texts that only the second reading has, as one hidden block for each of its blocks.
 */
export function omittedFrom(shown: readonly TreeElement[], revealed: readonly TreeElement[]): TreeElement[] {
  const unmatched = new Map<string, number>();
  for (const value of shown.flatMap(trimmedTexts)) unmatched.set(value, (unmatched.get(value) ?? 0) + 1);
  return revealed.flatMap((block) => {
    const hidden = trimmedTexts(block).filter((value) => {
      const count = unmatched.get(value) ?? 0;
      if (count > 0) unmatched.set(value, count - 1);
      return count === 0;
    });
    return hidden.length > 0 ? hiddenBlock(hidden.join(' ')) : [];
  });
}

function trimmedTexts(block: TreeElement): string[] {
  return textsOf(block)
    .map((value) => value.trim())
    .filter(Boolean);
}
