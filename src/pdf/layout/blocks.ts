import type { UnseenReason } from '../../clip/tree.ts';
import type { Box } from '../geometry.ts';
import type { Passage } from '../paint/visibility.ts';
import type { NonEmpty } from '../sequences.ts';

/** Text in logical order, with one set of marks. */
export interface Span {
  text: string;
  script?: 'sup' | 'sub';
  code?: boolean;
  href?: string;
  unseen?: UnseenReason;
  /** The footnote that it calls. */
  note?: string;
}

/** How most of a line is set. `bold`, `italic` and `monospace` hold only if nearly all of it is. */
export interface Style {
  font: string;
  size: number;
  /** The size of its largest word, such as a chapter's name after its number. */
  largest: number;
  colour: string | undefined;
  bold: boolean;
  italic: boolean;
  monospace: boolean;
  /** All of the line is in `font`. */
  uniform: boolean;
}

/** The block-level element of the structure tree that some text belongs to. */
export interface Tag {
  role: string;
  /** Its place in the tree's reading order. */
  rank: number;
}

export interface Line extends Box {
  text: string;
  spans: Span[];
  style: Style;
  baseline: number;
  /** Its place in the order of painting. */
  order: number;
  rightToLeft: boolean;
  /** It does not run the way that the page does. */
  turned: boolean;
  firstWordWidth: number;
  /** Where the second word starts: for an item of a list, the edge of its text. */
  hang: number;
  spaceAfter: boolean;
  tag: Tag | undefined;
}

export interface TextBlock extends Box {
  kind: 'text';
  lines: NonEmpty<Line>;
  role: Role;
  /** It is a label in a chart or diagram. */
  inFigure: boolean;
  /** Its last line reaches the edge of its column, so the text may go on elsewhere. */
  endsFull: boolean;
}

export type Role =
  | { name: 'paragraph' | 'code' | 'running-head' }
  | { name: 'heading'; level: number }
  | { name: 'note'; id: string; marker: string };

export interface Cell {
  lines: Line[];
  colSpan: number;
  rowSpan: number;
}

export interface TableBlock extends Box {
  kind: 'table';
  rows: Cell[][];
  headerRows: number;
  order: number;
}

export interface ConcealedBlock extends Passage {
  kind: 'concealed';
}

export type Block = TextBlock | TableBlock | ConcealedBlock;

export interface Page {
  number: number;
  box: Box;
  /** In reading order. */
  blocks: Block[];
}

export function textOfBlock(block: TextBlock | Cell | undefined): string {
  return block?.lines.map((line) => line.text).join(' ') ?? '';
}

/** The blocks that have no other role yet. */
export function paragraphsOf(page: Page): TextBlock[] {
  return page.blocks.filter((block) => block.kind === 'text').filter((block) => block.role.name === 'paragraph');
}
