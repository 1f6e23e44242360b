import { hasContent, isTag } from '../../clip/inspect.ts';
import { find, findAll, type TreeElement } from '../../clip/tree.ts';
import type { Choice } from './choice.ts';
import { outermost, type Part } from './outline.ts';

/** A picture, a rule or an unreadable frame between text blocks. It has no text to be judged by. */
export interface Filler {
  node: TreeElement;
  /** The index of the block that follows it. */
  next: number;
  /** It stands among the children of its part, and not in one of the wrappers. */
  isAmongText: boolean;
}

/** How much of a part must be kept for a filler at the edge of the kept text to be kept too. */
const MIN_SHARE_AROUND = 0.8;
const MIN_PICTURES_OF_GALLERY = 3;
const MIN_CARDS = 3;
const MAX_CARD_SIZE = 400;

export function fillersOf({ elements, children, start, end }: Part): Filler[] {
  const fillers: Filler[] = [];
  for (const [level, holder] of elements.entries()) {
    const texts = level === 0 ? children.map(outermost) : elements.slice(level - 1, level);
    let passed = 0;
    for (const node of texts.length > 0 ? holder.children : []) {
      if (node === texts[passed]) passed++;
      else if (node.type === 'element' && (node.tagName === 'hr' || hasContent(node))) {
        const next = passed === texts.length ? end : (children[passed]?.start ?? start);
        fillers.push({ node, next, isAmongText: level === 0 });
      }
    }
  }
  return fillers;
}

/** A filler follows the blocks on either side of it. `keptShare` is that of the part which it lies in. */
export function keepsFiller({ node, next, isAmongText }: Filler, choice: Choice, keptShare: number): boolean {
  const [before, after] = [choice.has(next - 1), choice.has(next)];
  if (before === after) return before;
  if (keptShare < MIN_SHARE_AROUND || isTag(node, 'hr', 'nav', 'aside', 'footer')) return false;
  // A frame that is kept marks the copy as incomplete, which one in a column beside the text must not do.
  if (isGap(node) || find(node, isGap)) return isAmongText;
  return keptShare === 1 || findAll(node, ({ tagName }) => tagName === 'img').length < MIN_PICTURES_OF_GALLERY;
}

function isGap({ properties }: TreeElement): boolean {
  return properties.gap !== undefined;
}

/** An entry of a listing, with a price or a title that is a link. Its pictures only show what its text says. */
export function isCard(part: Part): boolean {
  const { parent, measures } = part;
  if (measures.size > MAX_CARD_SIZE || (parent?.children.length ?? 0) < MIN_CARDS) return false;
  return measures.links > 0 && (measures.prices > 0 || hasLinkedTitle(part));
}

function hasLinkedTitle({ children, measures }: Part): boolean {
  if (measures.headings === 0) return false;
  return children.length > 0 ? children.some(hasLinkedTitle) : measures.linked > measures.size / 2;
}
