import type { TreeElement, TreeNode } from '../../clip/tree.ts';
import type { Flow } from '../flow.ts';

export function heading(node: TreeElement, flow: Flow): void {
  if (flow.oneLine) return flow.write(node.children);
  // Hashes at the end of the line would be read as a closing sequence.
  const title = flow.line(withoutBold(node.children), ' ').replace(/(?<=^| )#+$/, '\\$&');
  if (title) flow.block('heading', `${'#'.repeat(Number(node.tagName[1]))} ${title}`);
}

/** Headings and header cells are bold already. */
export function withoutBold(nodes: readonly TreeNode[]): TreeNode[] {
  return nodes.map((node) => {
    if (node.type !== 'element') return node;
    return {
      ...node,
      tagName: node.tagName === 'strong' ? 'span' : node.tagName,
      children: withoutBold(node.children),
    };
  });
}
