import { isTag } from '../clip/inspect.ts';
import type { TreeElement, TreeNode } from '../clip/tree.ts';
import type { Verdict } from '../guard/guard.ts';

/** A copy of the tree with only what the scope holds and the guard lets through. */
export function cut(tree: TreeElement, omitted: ReadonlySet<TreeNode>, verdict: Verdict): TreeElement {
  return { ...tree, children: cutChildren(tree, false, omitted, verdict) };
}

function cutChildren(
  parent: TreeElement,
  isOut: boolean,
  omitted: ReadonlySet<TreeNode>,
  verdict: Verdict,
): TreeNode[] {
  const { edits, restored } = verdict;
  const children: TreeNode[] = [];
  for (const original of parent.children) {
    const node = edits.has(original) ? edits.get(original) : original;
    const out = isOut || omitted.has(original);
    if (!node || node.type === 'concealed') continue;
    if (node.type === 'text') {
      if (!out || restored.has(original)) children.push(node);
      continue;
    }
    const inner = out && restored.size === 0 ? [] : cutChildren(node, out, omitted, verdict);
    // An empty cell keeps the others in their columns, and an empty block keeps its neighbours' words apart.
    if (!out || inner.length > 0 || isTag(node, 'td', 'th')) children.push({ ...node, children: inner });
    else if (node.block) children.push({ ...node, tagName: 'div', properties: {}, children: [] });
  }
  return children;
}
