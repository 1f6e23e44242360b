import type { ConcealedReason, UnseenReason } from '../../clip/tree.ts';
import type { Box } from '../geometry.ts';
import type { Font } from './font.ts';

/** What a page paints. Words and shapes share one `order`, so that it is known what lies on top. */
export interface Painting {
  page: Box;
  words: Word[];
  shapes: Shape[];
  /** Where a form has text fields, filled in or not. */
  fields: Box[];
  /** The tags of its marked content. */
  tags: Set<string>;
}

/** What one text operator gives all its glyphs. */
export interface Ink {
  font: Font;
  size: number;
  /** The direction of writing, in whole degrees clockwise from rightwards. */
  angle: number;
  /** As #rrggbb, or undefined for a pattern. */
  colour: string | undefined;
  /** Why it leaves no mark, whatever lies behind it. */
  blank: ConcealedReason | undefined;
  clip: Box;
  marking: Marking;
}

/** The marked content around some text. */
export interface Marking {
  tag?: string;
  /** What ties the text to the structure tree. */
  contentId?: number;
  /** It is what a form field or a comment shows. */
  annotation?: boolean;
  /** It is in an optional layer that is switched off. */
  switchedOff?: boolean;
}

/** Glyphs of one ink with no gap between them. Right-to-left text is still in visual order. */
export interface Word extends Box {
  text: string;
  ink: Ink;
  baseline: number;
  order: number;
  /** A space is drawn after it, however narrow. */
  spaceAfter: boolean;
  unseen?: UnseenReason;
  href?: string;
}

export interface Shape extends Box {
  /**
   * `rectangle` is filled to its corners, `rule` is a level or upright stroke, `area` is any other fill, and `curve`
   * any other stroke.
   */
  kind: 'rectangle' | 'rule' | 'area' | 'curve' | 'image';
  colour: string | undefined;
  /** It hides what lies under it. */
  opaque: boolean;
  order: number;
}
