import { isElement, isShadowRoot, isTag, isText, type ShadowOpener } from './flat-tree.ts';

/** The user's selection, in a form that a walk can ask about in constant time. */
export interface Selected {
  /** The outermost nodes that are selected in full. */
  whole: Set<Node>;
  /** The elements that hold an end of the selection. */
  partly: Set<Node>;
  /** The selected part of a text node that holds an end. */
  ends: Map<Node, { start: number; end: number }>;
}

/** Fewer words are a slip of the mouse, or were selected to be looked up. */
const MIN_WORDS = 5;

export function readSelection(document: Document, openShadow: ShadowOpener): Selected | undefined {
  const focused = document.activeElement;
  if (focused && isTag(focused, 'iframe') && focused.contentDocument) {
    const inner = readSelection(focused.contentDocument, openShadow);
    for (const ancestor of inner ? pathTo(focused).keys() : []) inner?.partly.add(ancestor);
    return inner && { ...inner, partly: inner.partly.add(focused) };
  }
  const selection = document.getSelection();
  if (!selection || selection.type !== 'Range' || countWords(selection.toString()) < MIN_WORDS) return undefined;
  const range = composedRange(selection, openShadow);
  return range && !range.collapsed ? partition(range) : undefined;
}

function countWords(text: string): number {
  const segments = new Intl.Segmenter('en', { granularity: 'word' }).segment(text.trim().slice(0, 500));
  return [...segments].filter(({ isWordLike }) => isWordLike).length;
}

/** A selection only shows its ends inside the shadow roots that it is told of, so those are found from the outside in. */
function composedRange(selection: Selection, openShadow: ShadowOpener): StaticRange | undefined {
  const shadowRoots: ShadowRoot[] = [];
  for (;;) {
    const [range] = selection.getComposedRanges({ shadowRoots });
    const hosts = [
      range?.startContainer.childNodes[range.startOffset],
      range?.endContainer.childNodes[range.endOffset - 1],
    ];
    const found = hosts.flatMap((host) => (host && isElement(host) && openShadow(host)) || []);
    if (found.every((root) => shadowRoots.includes(root))) return range;
    shadowRoots.push(...found);
  }
}

/** Each ancestor of a node, with its child on the way there. */
function pathTo(node: Node): Map<Node, Node> {
  const path = new Map<Node, Node>();
  for (let child: Node | null = node; child;) {
    const parent: Node | null = isShadowRoot(child) ? child.host : child.parentNode;
    if (parent) path.set(parent, child);
    child = parent;
  }
  return path;
}

function partition({ startContainer, startOffset, endContainer, endOffset }: StaticRange): Selected {
  const [toStart, toEnd] = [pathTo(startContainer), pathTo(endContainer)];
  const partly = new Set([startContainer, endContainer, ...toStart.keys(), ...toEnd.keys()]);
  const selected: Selected = { whole: new Set(), partly, ends: new Map() };
  for (const parent of partly) {
    const children: Node[] = [...parent.childNodes];
    const [first, last] = [toStart.get(parent), toEnd.get(parent)];
    const start = parent === startContainer ? startOffset : first ? children.indexOf(first) + 1 : 0;
    const end = parent === endContainer ? endOffset : last ? Math.max(0, children.indexOf(last)) : Infinity;
    if (isText(parent)) selected.ends.set(parent, { start, end });
    else for (const child of children.slice(start, end)) selected.whole.add(child);
  }
  return selected;
}
