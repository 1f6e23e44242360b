import { element, type TreeElement } from '../../clip/tree.ts';
import type { TextBlock } from '../layout/blocks.ts';
import { enumeratorOf, itemBulletOf } from '../layout/wording.ts';

export interface Marker {
  /** How many characters it takes up. */
  length: number;
  /** Undefined for a bullet. */
  number: number | undefined;
}

interface OpenList {
  list: TreeElement;
  item: TreeElement;
  /** Where its markers stand, along the direction of reading. */
  edge: number;
}

/** Markers of one list line up to within this many ems, which allows for numbers that are set right. */
const ALIGNMENT = 0.7;
/** A step to the side of more than this many ems is to another column. */
const MAX_INDENT = 8;

/** A bullet or a number. Markdown cannot count in letters, so "(a)" stays part of its paragraph. */
export function markerOf({ lines: [{ text }] }: TextBlock): Marker | undefined {
  const bullet = itemBulletOf(text);
  if (bullet) return { length: bullet.length, number: undefined };
  const enumerator = enumeratorOf(text) ?? '';
  return /^\d/.test(enumerator) ? { length: enumerator.length, number: Number.parseInt(enumerator, 10) } : undefined;
}

/** Appends blocks to a parent, nesting items and the paragraphs under them by their indents. */
export class ListNester {
  readonly #root: TreeElement;
  readonly #open: OpenList[] = [];

  constructor(root: TreeElement) {
    this.#root = root;
  }

  addItem(block: TextBlock, { number }: Marker, content: TreeElement): void {
    const tagName = number === undefined ? 'ul' : 'ol';
    const properties = number === undefined ? {} : { start: number };
    while (this.#open.length > 1 && this.#indentOf(block) < -ALIGNMENT) this.#open.pop();
    const indent = this.#indentOf(block);
    const sibling = indent > ALIGNMENT && indent < MAX_INDENT ? undefined : this.#open.pop();
    const list = sibling?.list.tagName === tagName ? sibling.list : element(tagName, [], properties);
    if (list !== sibling?.list) this.#append(list);
    const item = element('li', [content], properties);
    list.children.push(item);
    this.#open.push({ list, item, edge: edgeOf(block) });
  }

  /** A paragraph goes in the deepest item that it is indented under. */
  addParagraph(block: TextBlock, content: TreeElement): void {
    const isUnder = (indent: number): boolean => indent > ALIGNMENT && indent < MAX_INDENT;
    while (this.#open.length > 0 && !isUnder(this.#indentOf(block))) this.#open.pop();
    this.#append(content);
  }

  /** Adds what does not end a list. */
  addAside(content: TreeElement): void {
    this.#append(content);
  }

  addOutside(content: TreeElement): void {
    this.#open.length = 0;
    this.#append(content);
  }

  #append(content: TreeElement): void {
    (this.#open.at(-1)?.item ?? this.#root).children.push(content);
  }

  #indentOf(block: TextBlock): number {
    const edge = this.#open.at(-1)?.edge;
    return edge === undefined ? 0 : (edgeOf(block) - edge) / block.lines[0].style.size;
  }
}

const edgeOf = (block: TextBlock): number => (block.lines[0].rightToLeft ? -block.right : block.left);
