/**
 * The semantic tree that every reader returns and the one writer reads. It has hast's shape, with Pith's marks.
 *
 * The writer knows these tags: h1 to h6, p, blockquote, pre, hr, ul, ol, li, dt, table, caption, tr, th, td, a, img,
 * strong, em, del, code, sup and sub, and Pith's own: math (TeX), note and note-ref (a footnote and its mark),
 * page-break, and verbatim (text that is Markdown already). Any other element only groups its children.
 */
export type TreeNode = TreeElement | TreeText | ConcealedText;

export interface TreeElement {
  type: 'element';
  tagName: string;
  properties: Properties;
  children: TreeNode[];
  /** It starts a new line. */
  block: boolean;
  /** Its number in the source, by which scopes and findings name it. */
  id?: number;
  /** It lies outside what the user has selected. */
  unselected?: true;
}

/** A line feed in `value` is a line break. Outside `pre`, all other runs of white space count as one space. */
export interface TreeText {
  type: 'text';
  value: string;
  unseen?: UnseenReason;
  unselected?: true;
}

/** Text that no person can see. It has a type of its own so that no code which gathers text can leak it by mistake. */
export interface ConcealedText {
  type: 'concealed';
  value: string;
  reason: ConcealedReason;
  unselected?: true;
}

/** Why useful text is not on the screen. Such text is kept unless the guard flags it. */
export type UnseenReason =
  | 'alt'
  | 'metadata'
  | 'source'
  | 'label'
  | 'panel'
  | 'fade-in'
  | 'fallback'
  | 'uncertain'
  | 'ocr';

export type ConcealedReason =
  | 'not-rendered'
  | 'tiny'
  | 'colour'
  | 'transparent'
  | 'clipped'
  | 'off-page'
  | 'covered'
  | 'characters'
  | 'layer';

export interface Properties extends PageHints {
  href?: string;
  src?: string;
  alt?: string;
  /** An image whose alt text says nothing new. */
  decorative?: true;
  colSpan?: number;
  rowSpan?: number;
  /** The number of an `ol`'s first item, or of one `li`. */
  start?: number;
  /** The state of a task in a list, or of a tick box. */
  checked?: boolean;
  /** The language of a `pre`. */
  language?: string;
  /** What ties a `note-ref` to its `note`. */
  note?: string;
  /** The page that begins at a `page-break`. */
  page?: number;
}

/** What a web page says of an element. Idioms and selection read these; the writer does not. */
export interface PageHints {
  className?: string;
  /** Its `id` attribute. */
  anchor?: string;
  role?: string;
  itemprop?: string;
  /** The `anchor` that a link within the page leads to. */
  target?: string;
  /** Its declared depth, as a heading or as a reply. */
  level?: number;
  /** The column that a cell of a grid declares, from 1. */
  column?: number;
  /** Who speaks in this turn of a conversation. */
  speaker?: string;
  mathml?: string;
  /** The `list-style-type` of a numbered list. */
  numbering?: string;
  reversed?: true;
  /** Its children are drawn from the bottom up. */
  upturned?: true;
  /** Flex items side by side, a box within a line, or preformatted text in a monospaced font. */
  layout?: 'row' | 'box' | 'code';
  /** How many columns a CSS grid has. */
  gridColumns?: number;
  ariaHidden?: true;
  /** A button that opens something, so that its label is a title. */
  toggle?: true;
  /** A select-all leaves it out. */
  unselectable?: true;
  /** It stands for something that could not be read. */
  gap?: 'frame' | 'canvas' | 'virtual-list';
  /** What a site rule or the picker says of it. */
  rule?: 'keep' | 'drop';
}

const BLOCK_TAG = /^(?:h[1-6r]|p|div|blockquote|pre|[uod]l|li|d[td]|table|caption|t[rhd]|note|page-break|verbatim)$/;

export function element(tagName: string, children: TreeNode[] = [], properties: Properties = {}): TreeElement {
  return { type: 'element', tagName, properties, children, block: BLOCK_TAG.test(tagName) };
}

export function text(value: string, unseen?: UnseenReason): TreeText {
  return unseen ? { type: 'text', value, unseen } : { type: 'text', value };
}

export function concealed(value: string, reason: ConcealedReason): ConcealedText {
  return { type: 'concealed', value, reason };
}

/** The text under a node, without what is concealed. */
export function textOf(node: TreeNode): string {
  if (node.type !== 'element') return node.type === 'text' ? node.value : '';
  let value = '';
  for (const child of node.children) value += textOf(child);
  return value;
}

export function isHeading(node: TreeNode): boolean {
  return node.type === 'element' && node.tagName.length === 2 && node.tagName >= 'h1' && node.tagName <= 'h6';
}

/** Calls `visitor` on each element under `root`, parents first. It returns false to skip an element's children. */
export function visit(root: TreeElement, visitor: (node: TreeElement, parent: TreeElement) => boolean | void): void {
  for (const child of root.children) {
    if (child.type === 'element' && visitor(child, root) !== false) visit(child, visitor);
  }
}

/** The first element under `root` that passes the test. */
export function find(root: TreeElement, test: (node: TreeElement) => boolean): TreeElement | undefined {
  for (const child of root.children) {
    if (child.type !== 'element') continue;
    const found = test(child) ? child : find(child, test);
    if (found) return found;
  }
  return undefined;
}

/** The outermost elements under `root` that pass the test, after any that are in `found`. */
export function findAll(
  root: TreeElement,
  test: (node: TreeElement) => boolean,
  found: TreeElement[] = [],
): TreeElement[] {
  for (const child of root.children) {
    if (child.type !== 'element') continue;
    if (test(child)) found.push(child);
    else findAll(child, test, found);
  }
  return found;
}

export function childElements(node: TreeElement): TreeElement[] {
  return node.children.filter((child) => child.type === 'element');
}
