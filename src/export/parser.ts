import markdownIt, { type MarkdownIt, type StateBlock } from 'markdown-it';

const NOTE_START = /\[\^([^[\]\s]+)\]:[ \t]*/y;
const NOTE_INDENT = 4;

// markdown-it does not export its rules, but this is the only one that may interrupt a paragraph in such a parser.
const [beginsTable] = markdownIt('zero').enable('table').block.ruler.getRules('paragraph');

/** A parser for the Markdown that Pith writes, and for any that it passes through. */
export function createParser(): MarkdownIt {
  const parser = markdownIt({ html: true });
  parser.block.ruler.before('reference', 'note', note, { alt: ['paragraph', 'reference'] });
  return parser;
}

/** A parser that finds only where blocks begin and end. Link definitions stay paragraphs, so that a block holds them. */
export function createBlockParser(): MarkdownIt {
  const parser = createParser().disable(['inline', 'reference']);
  parser.block.ruler.at('table', wholeTable, { alt: ['paragraph'] });
  return parser;
}

/** The number in a mark such as `<!-- page 3 -->`. */
export function pageOfMark(html: string): number | undefined {
  const digits = /^\s*<!-- page (\d{1,9}) -->\s*$/.exec(html)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** A footnote holds blocks, as a list item does. Without this rule its later paragraphs would be read as code. */
function note(state: StateBlock, line: number, endLine: number, silent: boolean): boolean {
  const [start = 0, shift = 0, indent = 0] = [state.bMarks[line], state.tShift[line], state.sCount[line]];
  NOTE_START.lastIndex = start + shift;
  const label = NOTE_START.exec(state.src)?.[1];
  if (label === undefined || indent - state.blkIndent >= NOTE_INDENT) return false;
  if (silent) return true;

  const open = state.push('note_open', '', 1);
  state.blkIndent += NOTE_INDENT;
  state.bMarks[line] = NOTE_START.lastIndex;
  state.tShift[line] = 0;
  state.sCount[line] = state.blkIndent;
  state.md.block.tokenize(state, line, endLine);
  state.blkIndent -= NOTE_INDENT;
  state.bMarks[line] = start;
  state.tShift[line] = shift;
  state.sCount[line] = indent;
  open.info = label;
  open.map = [line, state.line];
  state.push('note_close', '', -1);
  return true;
}

/** One token for a table. Making three for each cell takes twice as long as counting the table's text. */
function wholeTable(state: StateBlock, line: number, endLine: number, silent: boolean): boolean {
  if (!beginsTable?.(state, line, endLine, true)) return false;
  if (silent) return true;
  const enders = state.md.block.ruler.getRules('blockquote');
  const isRow = (at: number): boolean =>
    !state.isEmpty(at) &&
    (state.sCount[at] ?? 0) >= state.blkIndent &&
    !enders.some((begins) => begins(state, at, endLine, true));
  state.line = line + 2;
  while (state.line < endLine && isRow(state.line)) state.line++;
  state.push('table', '', 0).map = [line, state.line];
  return true;
}
