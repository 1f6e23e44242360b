import { isHeading, type TreeElement } from '../../clip/tree.ts';

const INDIVISIBLE = new Set(['table', 'pre', 'note', 'button']);

/** Whether an element is kept or left out as one: a line of text, a heading, a table, a listing or a footnote. */
export function isTextBlock(node: TreeElement): boolean {
  return (
    !node.children.some((child) => child.type === 'element' && child.block) ||
    INDIVISIBLE.has(node.tagName) ||
    isHeading(node)
  );
}
