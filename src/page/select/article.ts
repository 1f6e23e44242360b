import { Readability } from '@mozilla/readability';
import JSDOMParser from '@mozilla/readability/JSDOMParser.js';
import type { TreeElement, TreeNode } from '../../clip/tree.ts';
import { isTextBlock } from './blocks.ts';

/** Readability's time grows faster than the depth, and it scores no more than five levels of ancestors. */
const MAX_DEPTH = 40;

/** The text blocks that Readability takes for the article. It reads a sketch of the tree, and only its choice is used. */
export function articleBlocks(tree: TreeElement): Set<TreeElement> {
  const document = new JSDOMParser().parse('<html><head></head><body></body></html>', 'about:blank');
  const blocks: TreeElement[] = [];

  const sketch = (node: TreeElement, parent: Element, depth: number): void => {
    const isBlock = isTextBlock(node);
    const copy = isBlock || depth < MAX_DEPTH ? copyOf(node, document) : parent;
    if (isBlock) {
      const parts = { span: '', a: '', img: '' };
      gather(node, parts, 'span');
      if (!parts.span.trim() && !parts.a.trim() && !parts.img) return;
      const holder = node.tagName === 'table' ? dataCell(copy, document) : copy;
      for (const [tagName, value] of Object.entries(parts).filter(([, content]) => content)) {
        const part = document.createElement(tagName);
        part.setAttribute('data-block', String(blocks.length));
        if (tagName !== 'img') part.textContent = value;
        holder.appendChild(part);
      }
      blocks.push(node);
    } else {
      for (const child of node.children) if (child.type === 'element') sketch(child, copy, depth + 1);
    }
    if (copy !== parent) parent.appendChild(copy);
  };
  sketch({ ...tree, properties: {} }, document.body, 0);

  const kept = new Set<TreeElement>();
  const collect = (node: Node): void => {
    const block = isElement(node) && blocks[Number(node.getAttribute('data-block') ?? NaN)];
    if (block) kept.add(block);
    else for (const child of node.childNodes) collect(child);
  };
  const content = new Readability(document, {
    serializer: (node) => node,
    disableJSONLD: true,
    keepClasses: true,
  }).parse()?.content;
  if (content) collect(content);
  return kept;
}

function isElement(node: Node): node is Element {
  return node.nodeType === node.ELEMENT_NODE;
}

function copyOf({ tagName, properties: { className, anchor, role } }: TreeElement, document: Document): Element {
  // The light DOM writes itself out and parses that again for each retry, which needs plain names.
  const copy = document.createElement(
    /^[a-z\d]+$/.test(tagName) && !/^(?:img|input|iframe|embed|object)$/.test(tagName) ? tagName : 'div',
  );
  if (className) copy.setAttribute('class', className);
  if (anchor) copy.setAttribute('id', anchor);
  if (role) copy.setAttribute('role', role);
  return copy;
}

function dataCell(table: Element, document: Document): Element {
  const [row, cell] = [document.createElement('tr'), document.createElement('td')];
  table.setAttribute('summary', 'data');
  table.appendChild(row);
  row.appendChild(cell);
  return cell;
}

/** Readability weighs only how much text a block has, and how much of that is in links. */
function gather(node: TreeNode, parts: Record<'span' | 'a' | 'img', string>, into: 'span' | 'a'): void {
  if (node.type === 'text') parts[into] += node.value;
  if (node.type !== 'element' || node.tagName === 'button') return;
  if (node.tagName === 'img' || node.properties.gap) parts.img = 'img';
  for (const child of node.children) gather(child, parts, node.properties.href ? 'a' : into);
}
