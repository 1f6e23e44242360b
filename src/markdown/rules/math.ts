import { textOf, type TreeElement } from '../../clip/tree.ts';
import type { Flow } from '../flow.ts';

export function math(node: TreeElement, flow: Flow): void {
  const tex = inertTex(textOf(node));
  if (!tex) return;
  if (node.block && !flow.oneLine) flow.block('math', `$$${tex}$$`);
  else flow.span('syntax', `$${tex}$`);
}

/** The same formula on one line, with nothing in it that ends the dollars or that a parser without maths would obey. */
function inertTex(source: string): string {
  const tex = source
    .replaceAll(/(?<!\\)%[^\n%]*\n/g, '\n')
    .replaceAll(/[\s\p{Cc}]+/gu, ' ')
    .replaceAll(/(?<!\\)\$([^$]*[^$\\])\$/g, '\\($1\\)')
    .replaceAll(/(?<!\\)\$/g, '\\$')
    .replaceAll(/<(?=[a-z/!?])|\](?=\()/gi, '$& ')
    .replaceAll('`', "'")
    .trim();
  return tex.endsWith('\\') ? `${tex} {}` : tex;
}
