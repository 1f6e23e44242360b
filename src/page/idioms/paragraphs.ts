import { hasContent } from '../../clip/inspect.ts';
import { element, type TreeElement, type TreeNode } from '../../clip/tree.ts';

/** Wraps loose text between blocks, so that a block holds either blocks or a line of text, and never both. */
export function paragraphs(node: TreeElement): void {
  let holdsBlock = false;
  for (const child of node.children) {
    if (child.type !== 'element') continue;
    paragraphs(child);
    holdsBlock ||= child.block;
  }
  if (!holdsBlock) return;
  node.block = true;

  const children: TreeNode[] = [];
  let line: TreeNode[] = [];
  const endLine = (): void => {
    if (line.some(hasContent)) children.push(element('div', line));
    else for (const blank of line) if (blank.type !== 'text') children.push(blank);
    line = [];
  };
  for (const child of node.children) {
    if (child.type === 'element' && child.block) {
      if (line.length > 0) endLine();
      children.push(child);
    } else {
      line.push(child);
    }
  }
  endLine();
  node.children = children;
}
