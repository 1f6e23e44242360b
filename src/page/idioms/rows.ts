import { hasContent, shortText } from '../../clip/inspect.ts';
import { childElements, find, isHeading, text, type TreeElement, visit } from '../../clip/tree.ts';

const MAX_ROW_LENGTH = 160;
const MAX_ITEM_LENGTH = 80;
const STRUCTURES = new Set('p ul ol li dl dt dd table tr td th pre blockquote hr note math'.split(' '));

/** Short items that CSS sets side by side are one line, and a small box inside a sentence does not break it. */
export function rows(root: TreeElement): void {
  for (const child of root.children) if (child.type === 'element') rows(child);
  const { layout } = root.properties;
  if (layout !== 'row' && layout !== 'box') return;
  const items = childElements(root).filter(({ block }) => block);
  if (items.length === 0 || find(root, (node) => node.block && !isPlainBox(node))) return;

  // A paragraph that is a flex box, or a row that starts with a bullet or an icon, is a line however long it is.
  const filled = root.children.filter(hasContent);
  const isLine =
    root.tagName === 'p' || (filled.length === 2 && filled[0] !== undefined && (shortText(filled[0], 3) ?? '') !== '');
  if (
    !isLine &&
    (shortText(root, MAX_ROW_LENGTH) === undefined ||
      items.some((item) => shortText(item, MAX_ITEM_LENGTH) === undefined))
  )
    return;
  if (layout === 'row' && items.some((item) => linesIn(item) > 1)) return;

  const areLetters = items.every(
    (item) => shortText(item, 1) !== undefined && !item.properties.role && item.tagName === 'span',
  );
  const isOneWord = areLetters || isPrice(items);
  visit(root, (node, parent) => {
    if (!node.block) return;
    node.block = false;
    if (!isOneWord && (parent !== root || root.children.length > 1))
      node.children = [text(' '), ...node.children, text(' ')];
  });
}

/** A price set in several sizes. Pieces that would run two numbers together do not match. */
function isPrice(items: readonly TreeElement[]): boolean {
  const pieces = items.map((item) => shortText(item, 12) ?? '?').join(' ');
  return /^\p{Sc} ?\d[\d,]*(?: ?[.,]\d\d)?(?: \/\p{L}+)?$/u.test(pieces);
}

function isPlainBox(node: TreeElement): boolean {
  return !isHeading(node) && !STRUCTURES.has(node.tagName);
}

function linesIn(node: TreeElement): number {
  const blocks = childElements(node).filter((child) => child.block || find(child, ({ block }) => block));
  if (blocks.length === 0) return Number(hasContent(node));
  const hasOwnLine = node.children.some(
    (child) => (child.type !== 'element' || !blocks.includes(child)) && hasContent(child),
  );
  return blocks.reduce((sum, block) => sum + linesIn(block), Number(hasOwnLine));
}
