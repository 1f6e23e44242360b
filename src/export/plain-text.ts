import type { StateInline, Token } from 'markdown-it';
import { hang } from '../markdown/flow.ts';
import { createParser, pageOfMark } from './parser.ts';

/** Dollars with no space just inside them and no digit after, which tells a formula from two prices. */
const FORMULA = /\$\$([^$]+)\$\$|\$([^\s$](?:[^$\n]*[^\s$\\])?)\$(?!\d)/y;
const NOTE_MARK = /\[\^([^[\]\s]+)\]/y;

/** The tags that Pith writes. Any other may be a log's or a program's own text, and stays. */
const TAGS = new Map([
  ['<br>', ' '],
  ['<sup>', '^'],
  ['<sub>', '_'],
  ['</sup>', ''],
  ['</sub>', ''],
]);

const parser = createParser();
parser.inline.ruler.before('escape', 'literal', literal);

/** The words of the Markdown without its syntax. Cells are parted by tabs, and code keeps its lines. */
export function plainText(markdown: string): string {
  return contentOf(parser.parse(markdown, {}).values()).filter(Boolean).join('\n\n');
}

/** The words of a run of inline Markdown, on one line. */
export function plainLine(markdown: string): string {
  const words = /[\\`*_~[<&$]/.test(markdown) ? inlineText(parser.parseInline(markdown, {})) : markdown;
  return words.replaceAll('\n', ' ');
}

/** The text of each block up to the token that closes their parent. */
function contentOf(tokens: Iterator<Token>): string[] {
  const texts: string[] = [];
  for (let { value: token } = tokens.next(); token && token.nesting >= 0; token = tokens.next().value) {
    texts.push(token.nesting > 0 ? containerText(token, contentOf(tokens)) : leafText(token));
  }
  return texts;
}

function containerText({ type, info }: Token, content: string[]): string {
  if (type === 'tr_open') return content.some(Boolean) ? content.join('\t') : '';
  const lines = content.filter(Boolean).join('\n');
  if (type === 'list_item_open') return hang(lines, info ? `${info}. ` : '• ');
  return type === 'note_open' ? `[${info}] ${lines}` : lines;
}

function leafText(token: Token): string {
  if (token.type === 'inline') return inlineText([token]);
  return pageOfMark(token.content) === undefined ? token.content.trimEnd() : '';
}

function inlineText(tokens: readonly Token[]): string {
  return tokens
    .map(({ type, content, children }) => {
      if (type === 'softbreak' || type === 'hardbreak') return '\n';
      if (type === 'html_inline') return TAGS.get(content) ?? content;
      return children ? inlineText(children) : content;
    })
    .join('');
}

/** Keeps TeX from being read as escapes and emphasis, and a note's mark from being read as a link. */
function literal(state: StateInline, silent: boolean): boolean {
  const isNote = state.src[state.pos] === '[';
  const pattern = isNote ? NOTE_MARK : FORMULA;
  pattern.lastIndex = state.pos;
  const match = pattern.exec(state.src);
  if (!match || pattern.lastIndex > state.posMax || (isNote && silent)) return false;
  const words = match[1] ?? match[2];
  if (!silent) state.pending += isNote ? `[${words}]` : words;
  state.pos = pattern.lastIndex;
  return true;
}
