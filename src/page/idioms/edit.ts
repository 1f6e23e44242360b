import { hasText, isTag } from '../../clip/inspect.ts';
import { element, text, type TreeElement, type TreeNode, visit } from '../../clip/tree.ts';

/** Takes a node's text out of the copy. What it conceals stays, so that the guard still sees and reports it. */
export function erase(node: TreeElement): void {
  const kept: TreeNode[] = [];
  const gather = ({ children }: TreeElement): void => {
    for (const child of children) {
      if (child.type === 'concealed') kept.push(child);
      else if (child.type === 'element') gather(child);
    }
  };
  gather(node);
  Object.assign(node, { tagName: 'span', block: false, properties: {}, children: kept });
}

export function eraseAll(root: TreeElement, test: (node: TreeElement, parent: TreeElement) => boolean): void {
  visit(root, (node, parent) => {
    if (test(node, parent)) erase(node);
  });
}

export function wrapContent(node: TreeElement, tagName: string): void {
  node.children = [element(tagName, node.children)];
}

export function rename(node: TreeElement, tagName: string): void {
  node.tagName = tagName;
  node.block ||= element(tagName).block;
}

/** Puts a marker at the start of a block's first line. */
export function prefix(item: TreeElement, marker: string): void {
  const first = item.children.find(hasText);
  if (first?.type === 'element' && isTag(first, 'p', 'div')) prefix(first, marker);
  else if (first) item.children.unshift(text(marker));
}
