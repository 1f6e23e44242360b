import type { TreeElement } from '../../clip/tree.ts';
import { type Flow, hang, joinBlocks } from '../flow.ts';

export function noteRef(node: TreeElement, flow: Flow): void {
  flow.span('syntax', markOf(node));
}

export function note(node: TreeElement, flow: Flow): void {
  // To a parser without footnotes, a note of one word defines a link to that word.
  const content = joinBlocks(flow.nested(node.children)).replace(/^(?:javascript|vbscript|data|file):(?=\S)/i, '$& ');
  if (content) flow.block('note', hang(content, `${markOf(node)}: `, '    '));
}

function markOf({ properties: { note: name = '' } }: TreeElement): string {
  // A number, as most marks are, does not wait for Unicode's letters to compile.
  const mark = /^\d*$/.test(name) ? name : name.replaceAll(/[^\p{L}\p{N}†‡§*-]/gu, '');
  return `[^${mark || 'note'}]`;
}
