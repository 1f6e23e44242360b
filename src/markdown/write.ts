import type { TreeElement } from '../clip/tree.ts';
import { Flow, joinBlocks, type Rule, type WriteOptions } from './flow.ts';
import { codeBlock, inlineCode } from './rules/code.ts';
import { heading } from './rules/heading.ts';
import { image, link } from './rules/link.ts';
import { list } from './rules/list.ts';
import { math } from './rules/math.ts';
import { note, noteRef } from './rules/note.ts';
import { quote } from './rules/quote.ts';
import { script } from './rules/script.ts';
import { pageBreak, thematicBreak } from './rules/separator.ts';
import { table } from './rules/table.ts';
import { verbatim } from './rules/verbatim.ts';

const rules = new Map<string, Rule>([
  ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((tagName): [string, Rule] => [tagName, heading]),
  ['a', link],
  ['blockquote', quote],
  ['code', inlineCode],
  ['del', (node, flow) => flow.writeMarked(node.children, 'del')],
  ['dt', (node, flow) => flow.writeMarked(node.children, 'strong')],
  ['em', (node, flow) => flow.writeMarked(node.children, 'em')],
  ['hr', thematicBreak],
  ['img', image],
  ['math', math],
  ['note', note],
  ['note-ref', noteRef],
  ['ol', list],
  ['page-break', pageBreak],
  ['pre', codeBlock],
  ['strong', (node, flow) => flow.writeMarked(node.children, 'strong')],
  ['sub', script],
  ['sup', script],
  ['table', table],
  ['ul', list],
  ['verbatim', verbatim],
]);

export function writeMarkdown(tree: TreeElement, { links, images, tables }: WriteOptions): string {
  const flow = new Flow({ links, images, tables, rules, enclosing: [] });
  flow.write([tree]);
  return joinBlocks(flow.finish());
}
