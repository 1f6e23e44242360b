import { hasContent, hasText, isTag } from '../../clip/inspect.ts';
import { childElements, find, isHeading, type TreeElement, type TreeNode, visit } from '../../clip/tree.ts';
import { prefix } from './edit.ts';
import { isReply } from './replies.ts';

const ROMAN = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];

/** Fixes each item's number or tick as it is drawn, and reads a list of cards as ordinary blocks. */
export function lists(root: TreeElement): void {
  visit(root, settleList);
}

function settleList(node: TreeElement): void {
  if (!isTag(node, 'ul', 'ol')) return;
  const items = childElements(node).filter(({ tagName }) => tagName === 'li');
  for (const item of items) takeTick(item);
  const { numbering = 'none' } = node.properties;
  const isCards =
    numbering === 'none' &&
    items.length > 0 &&
    items.every((item) => !isReply(item) && (!hasText(item) || find(item, isHeading)));
  if (isCards) for (const part of [node, ...items]) part.tagName = 'div';
  else if (node.tagName === 'ol') number(node, items, numbering);
}

function takeTick(item: TreeElement): void {
  const isTick = (node: TreeNode): boolean => node.type === 'element' && node.tagName === 'input';
  const leads = (node: TreeNode): boolean =>
    isTick(node) || hasContent(node) || (node.type === 'element' && node.children.some(isTick));
  let first = item.children.find(leads);
  while (first?.type === 'element' && !isTick(first) && !isTag(first, 'ul', 'ol')) first = first.children.find(leads);
  if (first?.type !== 'element' || !isTick(first) || first.properties.checked === undefined) return;
  item.properties.checked = first.properties.checked;
  delete first.properties.checked;
}

/** Each item holds its own number, so that it keeps it when others are left out. */
function number(list: TreeElement, items: readonly TreeElement[], numbering: string): void {
  const step = list.properties.reversed ? -1 : 1;
  let next = list.properties.start ?? (list.properties.reversed ? items.length : 1);
  const isLettered = /^(?:lower|upper)-(?:alpha|latin|roman)$/.test(numbering);
  for (const item of items) {
    const value = (item.properties.start ??= next);
    next = value + step;
    // Markdown has no lettered lists, yet the text may refer to "(b)".
    if (isLettered) prefix(item, `${markerOf(value, numbering)}. `);
  }
  if (isLettered) list.tagName = 'ul';
}

function markerOf(value: number, numbering: string): string {
  const isRoman = numbering.endsWith('roman');
  if (value < 1 || value > (isRoman ? 39 : 26)) return String(value);
  const marker = isRoman ? 'x'.repeat(value / 10) + ROMAN[value % 10] : String.fromCodePoint(96 + value);
  return numbering.startsWith('upper') ? marker.toUpperCase() : marker;
}
