import type { TreeElement, TreeNode } from '../../clip/tree.ts';
import { type Block, type Flow, hang } from '../flow.ts';

interface Item {
  li: TreeElement;
  content: TreeNode[];
}

export function list(node: TreeElement, flow: Flow): void {
  if (!flow.canNest) return flow.write(node.children);
  const lead: TreeNode[] = [];
  const items: Item[] = [];
  gatherItems(node, lead, items);
  flow.write(lead);

  let number = (node.properties.start ?? 1) - 1;
  const written: string[] = [];
  for (const { li, content } of items) {
    const { start, checked } = li.properties;
    number = start ?? number + 1;
    const body = joinItem(flow.nested(content));
    const box = checked === undefined ? '' : `[${checked ? 'x' : ' '}] `;
    if (body) written.push(hang(box + body, node.tagName === 'ol' && number >= 0 ? `${number}. ` : '- '));
  }
  flow.block('list', written.join('\n'));
}

/** Pages wrap items in other elements, and put a sublist after the item that it belongs to. */
function gatherItems(parent: TreeElement, lead: TreeNode[], items: Item[]): void {
  for (const child of parent.children) {
    if (isItem(child)) items.push({ li: child, content: [...child.children] });
    else if (child.type === 'element' && wrapsItems(child)) gatherItems(child, lead, items);
    else (items.at(-1)?.content ?? lead).push(child);
  }
}

function isItem(node: TreeNode): node is TreeElement & { tagName: 'li' } {
  return node.type === 'element' && node.tagName === 'li';
}

function wrapsItems(node: TreeNode): boolean {
  if (node.type !== 'element' || node.tagName === 'ul' || node.tagName === 'ol') return false;
  return node.children.some((child) => isItem(child) || wrapsItems(child));
}

function joinItem(blocks: readonly Block[]): string {
  let item = '';
  let previous: Block['kind'] | undefined;
  for (const { kind, markdown } of blocks) {
    // Only a list that starts with a bullet or at 1 may interrupt a paragraph.
    const interrupts = kind === 'list' && previous === 'paragraph' && /^(?:-|1\.) /.test(markdown);
    if (previous) item += interrupts ? '\n' : '\n\n';
    item += markdown;
    previous = kind;
  }
  return item;
}
