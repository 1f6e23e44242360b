import type { TreeElement, TreeNode } from './tree.ts';

export function hasClass(node: TreeElement, pattern: RegExp): boolean {
  return node.properties.className !== undefined && pattern.test(node.properties.className);
}

/** The start of a node's text, with a space between blocks. It stops soon after `limit`, so its cost is bounded. */
export function textStart(node: TreeNode, limit: number): string {
  const start = { value: '', needsSpace: false };
  readInto(start, node, limit);
  return start.value.trim();
}

/** To ask `value` how it ends would join its pieces each time, so that is kept beside it. */
interface Start {
  value: string;
  needsSpace: boolean;
}

function readInto(start: Start, node: TreeNode, limit: number): void {
  if (node.type === 'text' && (start.value ? node.value : node.value.trim()))
    append(start, node.value.slice(0, limit * 2));
  if (node.type !== 'element') return;
  if (node.block && start.needsSpace) append(start, ' ');
  for (const child of node.children) {
    if (start.value.length > limit) return;
    readInto(start, child, limit);
  }
  if (node.block && start.needsSpace) append(start, ' ');
}

function append(start: Start, piece: string): void {
  start.value += piece;
  start.needsSpace = !piece.endsWith(' ');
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
