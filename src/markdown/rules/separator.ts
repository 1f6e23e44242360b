import type { TreeElement } from '../../clip/tree.ts';
import type { Flow } from '../flow.ts';

export function thematicBreak(_: TreeElement, flow: Flow): void {
  if (!flow.oneLine) flow.block('rule', '---');
}

export function pageBreak(node: TreeElement, flow: Flow): void {
  flow.block('page', `<!-- page ${node.properties.page} -->`);
}
