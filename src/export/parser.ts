import markdownIt, { type MarkdownIt, type StateBlock } from 'markdown-it';

const NOTE_START = /\[\^([^[\]\s]+)\]:[ \t]*/y;
const NOTE_INDENT = 4;

/** A parser for the Markdown that Pith writes, and for any that it passes through. */
export function createParser(): MarkdownIt {
  const parser = markdownIt({ html: true });
  parser.block.ruler.before('reference', 'note', note, { alt: ['paragraph', 'reference'] });
  return parser;
}

/** The number in a mark such as `<!-- page 3 -->`. */
export function pageOfMark(html: string): number | undefined {
  const digits = /^\s*<!-- page (\d{1,9}) -->\s*$/.exec(html)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** A footnote holds blocks, as a list item does. Without this rule its later paragraphs would be read as code. */
function note(state: StateBlock, line: number, endLine: number, silent: boolean): boolean {
  const shift = state.tShift[line] ?? 0;
  const indent = state.sCount[line] ?? 0;
  NOTE_START.lastIndex = (state.bMarks[line] ?? 0) + shift;
  const [mark, label = ''] = NOTE_START.exec(state.src) ?? [];
  if (mark === undefined || indent - state.blkIndent >= NOTE_INDENT) return false;
  if (silent) return true;

  const open = state.push('note_open', '', 1);
  state.blkIndent += NOTE_INDENT;
  state.tShift[line] = shift + mark.length;
  state.sCount[line] = state.blkIndent;
  state.md.block.tokenize(state, line, endLine);
  state.blkIndent -= NOTE_INDENT;
  state.tShift[line] = shift;
  state.sCount[line] = indent;
  open.info = label;
  open.map = [line, state.line];
  state.push('note_close', '', -1);
  return true;
}
