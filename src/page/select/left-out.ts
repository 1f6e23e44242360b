import { hasContent } from '../../clip/inspect.ts';
import type { TreeElement } from '../../clip/tree.ts';
import type { Choice } from './choice.ts';
import { type Outline, outermost, type Part } from './outline.ts';

/** How much of a part must be kept for a picture or frame at the edge of the kept text to count as content. */
const MIN_SHARE_AROUND_FILLER = 0.8;

/** The outermost elements that a choice leaves out. Each of `apart` is listed by itself, so that it can be put back. */
export function leftOutBy({ root }: Outline, choice: Choice, apart: readonly Part[] = []): TreeElement[] {
  const kept = choice.tally();
  const left: TreeElement[] = [];
  const around = new Set<Part>();
  for (const { parent } of apart)
    for (let part = parent; part && !around.has(part); part = part.parent) around.add(part);

  /** A picture, rule or frame has no text to judge it by, so it follows the blocks on either side. */
  const keepsFiller = (filler: TreeElement, next: number, part: Part): boolean => {
    const neighbours = Number(choice.has(next - 1)) + Number(choice.has(next));
    return (
      neighbours === 2 || (neighbours === 1 && filler.tagName !== 'hr' && kept.share(part) > MIN_SHARE_AROUND_FILLER)
    );
  };

  const sift = (part: Part): void => {
    if (kept.size(part) === 0 && !around.has(part)) {
      left.push(outermost(part));
      return;
    }
    for (const [filler, next] of fillersOf(part)) if (!keepsFiller(filler, next, part)) left.push(filler);
    part.children.forEach(sift);
  };
  sift(root);
  return left;
}

/** What a part holds beside its text, each with the index of the block that follows it. */
function fillersOf({ elements, children, start, end }: Part): [filler: TreeElement, next: number][] {
  const fillers: [TreeElement, number][] = [];
  const search = (wrapper: TreeElement, texts: readonly TreeElement[]): void => {
    let passed = 0;
    for (const child of wrapper.children) {
      if (child === texts[passed]) passed++;
      else if (child.type === 'element' && (child.tagName === 'hr' || hasContent(child))) {
        fillers.push([child, passed === texts.length ? end : (children[passed]?.start ?? start)]);
      }
    }
  };
  if (children.length > 0) search(elements[0], children.map(outermost));
  elements.reduce((inner, wrapper) => {
    search(wrapper, [inner]);
    return wrapper;
  });
  return fillers;
}
