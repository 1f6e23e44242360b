import { textOf, type TreeElement } from '../../clip/tree.ts';
import type { Flow } from '../flow.ts';

export function verbatim(node: TreeElement, flow: Flow): void {
  flow.block('verbatim', textOf(node).trimEnd());
}
