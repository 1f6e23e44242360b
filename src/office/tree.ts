import type { Block, Cell, Document, Inline, List, Note, Table } from '@firecrawl/anydoc-wasm';
import { element, text, type TreeElement, type TreeNode } from '../clip/tree.ts';
import { labelOf } from './numbering.ts';
import { StandIns } from './stand-ins.ts';
import { hiddenBlock, textsOf } from './words.ts';

const STYLE_TAGS = [
  ['code', 'code'],
  ['strike', 'del'],
  ['italic', 'em'],
  ['bold', 'strong'],
] as const;

/** anydoc's model as blocks of Pith's tree, with the notes at the end. */
export function blocksOf(document: Document, standIns: StandIns = new StandIns()): TreeElement[] {
  const builder = new Builder(standIns);
  return [...builder.blocks(document.blocks), ...builder.notes(document.notes)];
}

/** The rows of a model that is one band of a table. */
export function rowsOf({ blocks }: Document): TreeElement[] {
  const table = blocks.at(-1)?.table;
  return table ? new Builder(new StandIns()).rows(table) : [];
}

class Builder {
  readonly #standIns: StandIns;
  /** Notes are numbered in the order of their marks. */
  readonly #noteNumbers = new Map<string, string>();

  constructor(standIns: StandIns) {
    this.#standIns = standIns;
  }

  blocks(blocks: readonly Block[] = []): TreeElement[] {
    return blocks.flatMap((block) => this.#block(block));
  }

  rows({ grid, headerRows }: Table): TreeElement[] {
    return grid.map((slots, y) => {
      const cells = slots.flatMap(({ cell }) => cell ?? []);
      return element(
        'tr',
        cells.map((cell) => this.#cell(cell, y < headerRows ? 'th' : 'td')),
      );
    });
  }

  /** A note whose mark was hidden or deleted is not shown either. */
  notes(notes: readonly Note[]): TreeElement[] {
    const unmarked = new Map(notes.map(({ id, blocks }) => [id, blocks]));
    const built: TreeElement[] = [];
    for (const [id, note] of this.#noteNumbers) {
      built.push(element('note', this.blocks(unmarked.get(id)), { note }));
      unmarked.delete(id);
    }
    const hidden = unmarked.values().map((blocks) => hiddenBlock(this.blocks(blocks).flatMap(textsOf).join('')));
    return [...built, ...hidden];
  }

  #block(block: Block): TreeElement | TreeElement[] {
    switch (block.kind) {
      case 'heading':
        return element(`h${Math.min(block.level ?? 1, 6)}`, this.#inlines(block.content));
      case 'paragraph':
        return element('p', this.#inlines(block.content));
      case 'list':
        return block.list ? this.#list(block.list) : [];
      case 'table':
        return block.table ? this.#table(block.table) : [];
      case 'blockQuote':
        return element('blockquote', this.blocks(block.blocks));
      case 'codeBlock':
        return element('pre', this.#text(block.text), block.lang ? { language: block.lang } : {});
      case 'math':
        return { ...element('math', this.#text(block.text)), block: true };
      case 'rule':
        return element('hr');
    }
  }

  #list({ marker, start, items }: List): TreeElement {
    const isNumbered = marker === 'decimal' && start >= 0 && items.every(({ markerLabel }) => !markerLabel);
    const children = items.map(({ blocks, markerLabel }, index) => {
      const content = this.blocks(blocks);
      if (isNumbered || marker === 'bullet') return element('li', content);
      const label = text(`${markerLabel ?? labelOf(marker, start + index)} `);
      const [first, ...rest] = content;
      return element('li', first?.tagName === 'p' ? [label, ...first.children, ...rest] : [label, ...content]);
    });
    return isNumbered ? element('ol', children, { start }) : element('ul', children);
  }

  #table(table: Table): TreeElement | TreeElement[] {
    const cells = table.grid.flat().flatMap(({ cell }) => cell ?? []);
    // A table of one cell is a box around its content.
    if (table.kind === 'layout' || (table.grid.length === 1 && cells.length === 1))
      return cells.flatMap(({ blocks }) => this.blocks(blocks));
    return element('table', this.rows(table));
  }

  /** A sheet has many cells, and most of them are one paragraph and span nothing. */
  #cell({ blocks, colSpan, rowSpan }: Cell, tagName: string): TreeElement {
    const content = this.blocks(blocks);
    const [only] = content;
    // A copy has no spare room, which in a list that `flatMap` made is larger than the cell itself.
    const children = (content.length === 1 && only?.tagName === 'p' ? only.children : content).slice();
    return element(tagName, children, colSpan * rowSpan > 1 ? { colSpan, rowSpan } : {});
  }

  #inlines(inlines: readonly Inline[] = []): TreeNode[] {
    return inlines.flatMap((inline) => this.#inline(inline));
  }

  #inline({ kind, style, target, source, ...inline }: Inline): TreeNode | TreeNode[] {
    switch (kind) {
      case 'text':
        return STYLE_TAGS.reduce(
          (nodes, [name, tagName]) => (style?.[name] ? [element(tagName, nodes)] : nodes),
          this.#text(inline.text),
        );
      case 'link': {
        const content = this.#inlines(inline.content);
        return target?.kind === 'external' ? element('a', content, { href: target.value }) : content;
      }
      case 'image':
        return element('img', [], { alt: inline.alt ?? '', ...(source?.url && { src: source.url }) });
      case 'noteRef': {
        const note = this.#noteNumbers.getOrInsert(inline.noteId ?? '', String(this.#noteNumbers.size + 1));
        return element('note-ref', [], { note });
      }
      case 'math':
        return element('math', this.#text(inline.text));
      case 'checkbox':
        return text(inline.checked ? '☑ ' : '☐ ');
      case 'lineBreak':
        return text('\n');
      case 'anchor':
        return [];
    }
  }

  #text(value = ''): TreeNode[] {
    return this.#standIns.restore(value);
  }
}
