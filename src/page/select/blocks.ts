import { hasContent } from '../../clip/inspect.ts';
import { type TreeElement, visit } from '../../clip/tree.ts';

/** Whether an element is kept or left out as one: a line of text, a table or a listing. */
export function isTextBlock(node: TreeElement): boolean {
  return node.tagName === 'table' || !node.children.some((child) => child.type === 'element' && child.block);
}

/** The text blocks that have content, in the order of the page. */
export function textBlocks(tree: TreeElement): TreeElement[] {
  const blocks: TreeElement[] = [];
  visit(tree, (node) => {
    if (!isTextBlock(node)) return true;
    if (hasContent(node)) blocks.push(node);
    return false;
  });
  return blocks;
}

/** The ids of what a scope leaves out when it keeps these blocks: all other blocks, and the buttons of actions. */
export function leftOutBy(tree: TreeElement, kept: ReadonlySet<TreeElement>): number[] {
  const ids = textBlocks(tree).flatMap((block) => (kept.has(block) ? [] : (block.id ?? [])));
  visit(tree, ({ tagName, id }) => {
    if (tagName === 'button' && id !== undefined) ids.push(id);
  });
  return ids;
}
