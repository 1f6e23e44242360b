import { hasContent } from '../../clip/inspect.ts';
import { element, type TreeElement, type TreeNode } from '../../clip/tree.ts';

/** Wraps loose text between blocks, so that a block holds either blocks or a line of text, and never both. */
export function paragraphs(node: TreeElement): void {
  if (liftBlocks(node)) wrapLines(node);
}

function isBlock(node: TreeNode): boolean {
  return node.type === 'element' && node.block;
}

/** Whether any child is a block, once the inline children that hold blocks have been split around them. */
function liftBlocks(parent: TreeElement): boolean {
  let splits: Map<TreeNode, TreeNode[]> | undefined;
  for (const child of parent.children) {
    if (child.type !== 'element' || !liftBlocks(child)) continue;
    if (!child.block && !child.properties.layout) (splits ??= new Map()).set(child, split(child));
    child.block = true;
    wrapLines(child);
  }
  if (splits) parent.children = parent.children.flatMap((child) => splits.get(child) ?? child);
  return parent.children.some(isBlock);
}

/** As in a browser, what comes before an inline element's first block and after its last stays in the lines around it. */
function split(inline: TreeElement): TreeNode[] {
  const { children } = inline;
  const [start, end] = [children.findIndex(isBlock), children.findLastIndex(isBlock) + 1];
  const part = (nodes: TreeNode[]): TreeNode[] =>
    nodes.length > 0 ? [{ ...inline, id: undefined, children: nodes }] : [];
  inline.children = children.slice(start, end);
  return [...part(children.slice(0, start)), inline, ...part(children.slice(end))];
}

function wrapLines(node: TreeElement): void {
  const children: TreeNode[] = [];
  let line: TreeNode[] = [];
  const endLine = (): void => {
    if (line.some(hasContent)) children.push(element('div', line));
    else for (const blank of line) if (blank.type !== 'text') children.push(blank);
    line = [];
  };
  for (const child of node.children) {
    if (isBlock(child)) {
      if (line.length > 0) endLine();
      children.push(child);
    } else {
      line.push(child);
    }
  }
  endLine();
  node.children = children;
}
