import type { UnseenReason } from '../../clip/tree.ts';
import type { Box } from './box.ts';
import type { Effects } from './colour.ts';
import type { Controls } from './controls.ts';
import type { Lettering } from './lettering.ts';
import type { Layer, Paint, Scene } from './scene.ts';

/** One document, and its geometry in its own coordinates. */
export interface Frame {
  viewport: Box;
  page: Box;
  range: Range;
  controls: Controls;
  /** A collapsed column hides its cells, and no style of theirs tells of it. */
  hasCollapsedColumn: boolean;
}

/** A box that cuts, moves or scales its content, and so may be a folded panel or a slide. */
export interface Fold {
  element: Element;
  cuts: boolean;
  outer: Fold | undefined;
}

/** All that an element and its ancestors decide about how its content is seen. */
export interface View {
  frame: Frame;
  element: Element;
  /** Each read of an element or of its style is a call into the browser, so what is often needed is kept here. */
  localName: string;
  style: CSSStyleDeclaration;
  display: string;
  /** How its own text is drawn, once that has been read. */
  whiteSpace: string | undefined;
  lettering: Lettering | undefined;
  /** Its position in the page. */
  order: number;
  unseen: UnseenReason | undefined;
  /** In the site's navigation, where a closed panel is a menu and so of no use. */
  inMenu: boolean;
  /** False in a closed panel, where nothing has a size or a place yet. */
  laidOut: boolean;
  /** `excused` when `visibility` only closes a panel or waits for a fade-in. */
  visibility: 'visible' | 'hidden' | 'excused';
  /** Where content can be seen, at some position of the scroll bars. */
  area: Box;
  /** The same for an absolutely positioned child, which escapes boxes that are not positioned. */
  absoluteArea: Box;
  /** What overflows here was cut by the layout, as in a wide table or under an ellipsis, and was not put out of sight. */
  spills: boolean;
  /** It shows through a picture or a drawn shape, whose form is not known. */
  isStencilled: boolean;
  folds: Fold | undefined;
  effects: Effects;
  blur: number;
  background: Paint | undefined;
  /** A background that shows through the letters only. */
  letterFill: string | undefined;
  scene: Scene;
  layer: Layer;
  stackingContext: Layer;
  pinned: boolean;
}
