import type { TreeElement, TreeNode } from './tree.ts';

export function hasClass(node: TreeElement, pattern: RegExp): boolean {
  return node.properties.className !== undefined && pattern.test(node.properties.className);
}

/** The start of a node's text, with a space between blocks. It stops soon after `limit`, so its cost is bounded. */
export function textStart(node: TreeNode, limit: number): string {
  let value = '';
  // To ask `value` for its end would join its pieces each time.
  let needsSpace = false;
  const add = (piece: string): void => {
    value += piece;
    needsSpace = !piece.endsWith(' ');
  };
  const read = (next: TreeNode): void => {
    if (next.type === 'text' && (value ? next.value : next.value.trim())) add(next.value.slice(0, limit * 2));
    if (next.type !== 'element') return;
    if (next.block && needsSpace) add(' ');
    for (const child of next.children) {
      if (value.length > limit) return;
      read(child);
    }
    if (next.block && needsSpace) add(' ');
  };
  read(node);
  return value.trim();
}

/** A node's text if it has at most `limit` characters. */
export function shortText(node: TreeNode, limit: number): string | undefined {
  const value = textStart(node, limit + 2);
  return value.length <= limit ? value : undefined;
}

export function hasText(node: TreeNode): boolean {
  return node.type === 'element' ? node.children.some(hasText) : node.type === 'text' && node.value.trim() !== '';
}

/** Whether a node would put anything in the copy. */
export function hasContent(node: TreeNode): boolean {
  if (node.type !== 'element') return hasText(node);
  const { tagName, properties } = node;
  const isMark = tagName === 'img' || tagName === 'note-ref' || properties.gap !== undefined;
  return isMark || node.children.some(hasContent);
}

/** Only the letters and digits, in lower case, for comparing what two texts say. */
export function lettersOf(value: string): string {
  return value.toLowerCase().replaceAll(/[^\p{L}\p{N}]+/gu, '');
}

export function isTag(node: TreeNode | undefined, ...tagNames: string[]): boolean {
  return node?.type === 'element' && tagNames.includes(node.tagName);
}
