import type { TreeElement } from '../../clip/tree.ts';
import { type Flow, joinBlocks } from '../flow.ts';

export function quote(node: TreeElement, flow: Flow): void {
  if (!flow.canNest || flow.oneLine) return flow.write(node.children);
  const content = joinBlocks(flow.nested(node.children));
  if (!content) return;
  const lines = content.split('\n').map((line) => (line ? `> ${line}` : '>'));
  flow.block('quote', lines.join('\n'));
}
