import type { ConvertOptions } from '../clip/clip.ts';
import type { TreeElement, TreeNode } from '../clip/tree.ts';
import { type Link, type Mark, type Setting, type Span, writeParagraph } from './paragraph.ts';

export type WriteOptions = Pick<ConvertOptions, 'links' | 'images'> & Partial<Pick<ConvertOptions, 'tables'>>;

export interface Block {
  kind: 'heading' | 'paragraph' | 'list' | 'quote' | 'code' | 'table' | 'math' | 'note' | 'rule' | 'page' | 'verbatim';
  markdown: string;
}

/** Writes one kind of element into the flow. */
export type Rule = (node: TreeElement, flow: Flow) => void;

interface Context extends WriteOptions {
  rules: ReadonlyMap<string, Rule>;
  /** Emphasis that will be written around all that the flow makes. */
  enclosing: readonly Mark[];
}

/** Parsers give up on deeper nesting, and each level adds to every line within it. */
const MAX_DEPTH = 16;

/** Control characters, and the spaces that would not collapse or would end a line. */
// oxlint-disable-next-line no-control-regex -- finding these characters is the point
const BREAK_OR_ODD_SPACE = /[\0-\x1F\x7F-\xA0\u2028\u2029]/;
const ODD_SPACES = new RegExp(`(?!\\n)${BREAK_OR_ODD_SPACE.source}`, 'g');

/** A run of blocks being written. Inline content gathers in an open paragraph, which the next block ends. */
export class Flow {
  readonly context: Context;
  readonly #setting: Setting;
  /** How many lists and quotations enclose the flow. */
  readonly #depth: number;
  #marks: readonly Mark[];
  readonly #blocks: Block[] = [];
  #spans: Span[] = [];
  #lineIsBlank = true;

  constructor(context: Context, setting: Setting = 'block', depth = 0, marks: readonly Mark[] = []) {
    this.context = context;
    this.#setting = setting;
    this.#depth = depth;
    this.#marks = marks;
  }

  get canNest(): boolean {
    return this.#depth < MAX_DEPTH;
  }

  /** In a heading or a cell, which Markdown confines to one line. */
  get oneLine(): boolean {
    return this.#setting !== 'block';
  }

  get inLink(): boolean {
    return this.#marks.some(isLink);
  }

  write(nodes: readonly TreeNode[]): void {
    for (const node of nodes) {
      if (node.type === 'text') this.text(node.value);
      else if (node.type === 'element') this.#writeElement(node);
    }
  }

  writeMarked(nodes: readonly TreeNode[], mark: Mark): void {
    const outer = this.#marks;
    if (!outer.includes(mark) && !this.context.enclosing.includes(mark)) this.#marks = [...outer, mark];
    this.write(nodes);
    this.#marks = outer;
  }

  text(value: string): void {
    if (!BREAK_OR_ODD_SPACE.test(value)) return this.#textOnLine(value);
    for (const [index, line] of value.replace(ODD_SPACES, ' ').split('\n').entries()) {
      if (index > 0) this.#breakLine();
      this.#textOnLine(line);
    }
  }

  span(kind: Span['kind'], value: string): void {
    this.#spans.push({ kind, value, marks: this.#marks });
    this.#lineIsBlank = false;
  }

  block(kind: Block['kind'], markdown: string): void {
    this.endParagraph();
    // A rule only means something between two blocks.
    if (kind === 'rule' && (this.#blocks.at(-1)?.kind ?? 'rule') === 'rule') return;
    if (markdown) this.#blocks.push({ kind, markdown });
  }

  /** The blocks that `nodes` make inside a list item or a quotation. */
  nested(nodes: readonly TreeNode[]): Block[] {
    return this.#blocksOf(nodes, this.#setting, this.#depth + 1);
  }

  /** What `nodes` make on one line, with `separator` for each break between lines or blocks. */
  line(nodes: readonly TreeNode[], separator: string): string {
    const link = this.#marks.find(isLink);
    const wasWritten = link?.written ?? false;
    let blocks = this.#blocksOf(nodes, this.oneLine ? 'part' : 'line', this.#depth);
    if (blocks.length > 1 && !this.oneLine) {
      if (link) link.written = wasWritten;
      blocks = this.#blocksOf(nodes, 'part', this.#depth);
    }
    const markdown = joinBlocks(blocks);
    if (!markdown.includes('\n')) return markdown.trim() && markdown;
    return markdown
      .split('\n')
      .filter((line) => line.trim())
      .join(separator);
  }

  /** What `nodes` make inside a span of syntax, which takes the emphasis and the link that are open here. */
  insideSpan(nodes: readonly TreeNode[]): string {
    const enclosing = [...this.context.enclosing, ...this.#marks.filter((mark) => !isLink(mark))];
    const links = this.#marks.filter(isLink).map(() => ({ destination: '', written: false }));
    return new Flow({ ...this.context, enclosing }, 'part', this.#depth, links).line(nodes, ' ');
  }

  endParagraph(): void {
    if (this.#spans.length === 0) return;
    const markdown = writeParagraph(this.#spans, this.#setting);
    this.#spans = [];
    this.#lineIsBlank = true;
    this.block('paragraph', this.oneLine || !markdown.includes('\n') ? markdown : markdown.replaceAll('\n', '  \n'));
  }

  finish(): Block[] {
    this.endParagraph();
    if (this.#blocks.at(-1)?.kind === 'rule') this.#blocks.pop();
    return this.#blocks;
  }

  #blocksOf(nodes: readonly TreeNode[], setting: Setting, depth: number): Block[] {
    const flow = new Flow(this.context, setting, depth, this.#marks);
    flow.write(nodes);
    return flow.finish();
  }

  #writeElement(node: TreeElement): void {
    const rule = this.context.rules.get(node.tagName);
    if (node.block) this.endParagraph();
    if (rule) rule(node, this);
    else this.write(node.children);
    if (node.block) this.endParagraph();
  }

  #textOnLine(value: string): void {
    if (this.#lineIsBlank ? value.trim() : value) this.span('text', value);
  }

  #breakLine(): void {
    if (this.#lineIsBlank) return this.endParagraph();
    this.span('text', '\n');
    this.#lineIsBlank = true;
  }
}

function isLink(mark: Mark): mark is Link {
  return typeof mark === 'object';
}

export function joinBlocks(blocks: readonly Block[]): string {
  if (blocks.length <= 1) return blocks[0]?.markdown ?? '';
  return blocks.map(({ markdown }) => markdown).join('\n\n');
}

/** Puts `marker` before the first line, and `indent` before each later line that is not empty. */
export function hang(markdown: string, marker: string, indent = ' '.repeat(marker.length)): string {
  return marker + (markdown.includes('\n') ? markdown.replaceAll(/\n(?!\n)/g, `\n${indent}`) : markdown);
}
