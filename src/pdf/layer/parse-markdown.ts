import markdownIt, { type Token } from 'markdown-it';
import { element, text, type Properties, type TreeElement, type TreeNode } from '../../clip/tree.ts';

const PAGE_MARK = /^<!-- ?page \d+ ?-->$/i;
const SCRIPT_TAG = /^<(\/?)(su[bp])>$/;
const LANGUAGE = /^[a-z]{1,10}[\d+#]{0,2}$/;
const FOOTNOTE = /^\[\^([^\]\s]+)\]: |\[\^([^\]\s]+)\]/;

/** A layer as a tree. Whatever has no place in the tree stays as text, so that the comparison with the pages sees it. */
export function parseMarkdown(markdown: string): TreeElement {
  const root = element('div');
  // Link definitions would be swallowed unseen, and footnotes with them.
  const parser = markdownIt({ html: true }).disable('reference');
  appendTokens(parser.parse(markdown, {}), [root]);
  return root;
}

function appendTokens(tokens: Token[], open: TreeElement[]): void {
  const floor = open.length;
  for (const token of tokens) {
    const parent = open.at(-1);
    if (!parent || token.tag === 'thead' || token.tag === 'tbody') continue;
    const [, slash, script] = (token.type === 'html_inline' && SCRIPT_TAG.exec(token.content)) || [];
    if (token.nesting < 0 || slash) {
      if (open.length > floor) open.pop();
    } else if (token.nesting > 0 || script) {
      const node = element(script ?? (token.tag === 's' ? 'del' : token.tag), [], propertiesOf(token));
      parent.children.push(node);
      open.push(node);
    } else if (token.type === 'inline') appendTokens(token.children ?? [], [parent]);
    else if (token.type === 'text') appendText(token.content, parent);
    else parent.children.push(...leavesOf(token));
  }
}

function propertiesOf(token: Token): Properties {
  if (token.tag === 'a') return { href: String(token.attrGet('href') ?? '') };
  return token.tag === 'ol' ? { start: Number(token.attrGet('start') ?? 1) } : {};
}

function appendText(value: string, parent: TreeElement): void {
  let rest = value;
  for (let match = FOOTNOTE.exec(rest); match; match = FOOTNOTE.exec(rest)) {
    const [mark, defined, called] = match;
    if (match.index > 0) parent.children.push(text(rest.slice(0, match.index)));
    if (defined && parent.tagName === 'p' && parent.children.length === 0) {
      Object.assign(parent, element('note', [], { note: defined }));
    } else parent.children.push(element('note-ref', [], { note: defined ?? called }));
    rest = rest.slice(match.index + mark.length);
  }
  if (rest) parent.children.push(text(rest));
}

function leavesOf({ type, content, info, block }: Token): TreeNode[] {
  if (type === 'softbreak') return [text(' ')];
  if (type === 'hardbreak' || (type === 'html_inline' && /^<br ?\/?>$/.test(content))) return [text('\n')];
  if (type === 'hr') return [element('hr')];
  if (type === 'code_inline') return [element('code', [text(content)])];
  if (type === 'fence' || type === 'code_block') {
    return [element('pre', [text(content.trimEnd())], LANGUAGE.test(info) ? { language: info } : {})];
  }
  if (PAGE_MARK.test(content.trim())) return [];
  return [block ? element('p', [text(content)]) : text(content)];
}
