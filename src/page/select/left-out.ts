import type { TreeElement } from '../../clip/tree.ts';
import type { Choice } from './choice.ts';
import { fillersOf, isCard, keepsFiller } from './fillers.ts';
import { type Outline, outermost, type Part } from './outline.ts';

/** The outermost elements that a choice leaves out. Each of `apart` is listed by itself, so that it can be put back. */
export function leftOutBy({ root }: Outline, choice: Choice, apart: readonly Part[] = []): TreeElement[] {
  const kept = choice.tally();
  const holders = holdersOf(apart);
  const left: TreeElement[] = [];

  const sift = (part: Part, inCard: boolean): void => {
    if (kept.size(part) === 0 && !holders.has(part)) {
      left.push(outermost(part));
      return;
    }
    const isInCard = inCard || isCard(part);
    for (const filler of fillersOf(part)) {
      if (isInCard || !keepsFiller(filler, choice, kept.share(part))) left.push(filler.node);
    }
    for (const child of part.children) sift(child, isInCard);
  };
  sift(root, false);
  return left;
}

function holdersOf(parts: readonly Part[]): Set<Part> {
  const holders = new Set<Part>();
  for (const { parent } of parts) {
    for (let part = parent; part && !holders.has(part); part = part.parent) holders.add(part);
  }
  return holders;
}
