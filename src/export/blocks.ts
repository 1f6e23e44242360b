import type { Token } from 'markdown-it';
import { createBlockParser, pageOfMark } from './parser.ts';
import { plainLine } from './plain-text.ts';

export type BlockKind =
  | 'heading'
  | 'paragraph'
  | 'list'
  | 'quote'
  | 'code'
  | 'table'
  | 'math'
  | 'note'
  | 'rule'
  | 'html';

/** A range of whole lines of the Markdown. Only white space lies between one block and the next. */
export interface Block {
  kind: BlockKind | 'item' | 'page';
  start: number;
  end: number;
  /** The blocks inside a list, an item, a quotation or a note. */
  children: Block[];
  heading?: { level: number; title: string };
  fence?: { marker: string; language: string };
  /** The page that begins at a page mark. */
  page?: number;
}

const KINDS = new Map<string, Block['kind']>([
  ['heading_open', 'heading'],
  ['paragraph_open', 'paragraph'],
  ['bullet_list_open', 'list'],
  ['ordered_list_open', 'list'],
  ['list_item_open', 'item'],
  ['blockquote_open', 'quote'],
  ['fence', 'code'],
  ['code_block', 'code'],
  ['table', 'table'],
  ['note_open', 'note'],
  ['hr', 'rule'],
  ['html_block', 'html'],
]);

/** A title is repeated in each chunk below it, and a rule under a page of log lines makes one heading of them all. */
const MAX_TITLE_LENGTH = 300;

const parser = createBlockParser();

export function blocksOf(markdown: string): Block[] {
  const lineStarts = lineStartsOf(markdown);
  const tokens = parser.parse(markdown, {});
  const blocks: Block[] = [];
  const siblingsAtLevel = [blocks];
  for (const [index, token] of tokens.entries()) {
    const kind = KINDS.get(token.type);
    if (!kind || !token.map) continue;
    const block: Block = { kind, start: lineStarts[token.map[0]] ?? 0, end: 0, children: [] };
    describe(block, token, tokens[index + 1]?.content ?? '');
    siblingsAtLevel[token.level]?.push(block);
    siblingsAtLevel[token.level + 1] = block.children;
  }
  close(blocks, markdown.length, markdown);
  return blocks.filter(({ start, end }) => end > start);
}

function lineStartsOf(markdown: string): number[] {
  const starts = [0];
  const lineBreak = /\r\n?|\n/g;
  while (lineBreak.test(markdown)) starts.push(lineBreak.lastIndex);
  return starts;
}

function describe(block: Block, token: Token, inline: string): void {
  if (block.kind === 'heading') {
    const title = plainLine(inline).slice(0, MAX_TITLE_LENGTH).toWellFormed();
    block.heading = { level: Number(token.tag.slice(1)), title };
  } else if (token.type === 'fence') {
    block.fence = { marker: token.markup, language: token.info.trim().split(/\s/, 1).join('') };
  } else if (block.kind === 'paragraph') {
    if (inline.startsWith('$$') && inline.indexOf('$$', 2) === inline.length - 2) block.kind = 'math';
  } else if (block.kind === 'html') {
    block.page = pageOfMark(token.content);
    if (block.page !== undefined) block.kind = 'page';
  }
}

/** Runs each block up to the next, so that a line with only a bullet or a `>` belongs to one of them. */
function close(blocks: readonly Block[], end: number, markdown: string): void {
  for (const [index, block] of blocks.entries()) {
    block.end = Math.min(blocks[index + 1]?.start ?? end, end);
    while (block.end > block.start && ' \t\r\n'.includes(markdown.charAt(block.end - 1))) block.end--;
    const [first] = block.children;
    if (first) first.start = block.start;
    close(block.children, block.end, markdown);
  }
}
