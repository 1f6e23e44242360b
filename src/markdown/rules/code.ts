import { find, textOf, type TreeElement, type TreeNode } from '../../clip/tree.ts';
import { fenceFor } from '../backticks.ts';
import type { Flow } from '../flow.ts';
import { linkTo } from './link.ts';

export function codeBlock(node: TreeElement, flow: Flow): void {
  const code = withoutBlankEnds(textOf(node).replaceAll(/\r\n?/g, '\n'));
  if (flow.oneLine) return writeCodeSpans(code, flow);
  if (!code) return;
  const fence = fenceFor(code);
  const language = /^[\w+#.-]{1,30}$/.exec(node.properties.language ?? '')?.[0] ?? '';
  flow.block('code', `${fence}${language}\n${code}\n${fence}`);
}

/** From the first line that has any text to the last, whole. */
function withoutBlankEnds(code: string): string {
  const textEnd = code.trimEnd().length;
  if (textEnd === 0) return '';
  const start = code.lastIndexOf('\n', code.length - code.trimStart().length) + 1;
  const end = code.indexOf('\n', textEnd);
  return code.slice(start, end < 0 ? undefined : end);
}

export function inlineCode(node: TreeElement, flow: Flow): void {
  const code = node.children.map(linesOf).join('');
  // Markdown has no link inside code, but can put one around it.
  const inner = find(node, ({ tagName }) => tagName === 'a');
  const mark = inner && textOf(inner) === code ? linkTo(inner, flow) : undefined;
  if (mark) flow.writeMarked([node], mark);
  else writeCodeSpans(code.replaceAll(/[^\S\n]+/g, ' '), flow);
}

function linesOf(node: TreeNode): string {
  if (node.type !== 'element') return textOf(node);
  const value = node.children.map(linesOf).join('');
  return node.block ? `\n${value}\n` : value;
}

function writeCodeSpans(code: string, flow: Flow): void {
  for (const [index, line] of code.split('\n').entries()) {
    if (index > 0) flow.text('\n');
    const trimmed = line.trim();
    if (line.startsWith(' ')) flow.text(' ');
    // Indentation matters in a block that has been put in a cell.
    if (trimmed) flow.span('code', index > 0 ? line.trimEnd() : trimmed);
    if (line.endsWith(' ')) flow.text(' ');
  }
}
