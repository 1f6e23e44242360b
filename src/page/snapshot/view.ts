import type { ConcealedReason, UnseenReason } from '../../clip/tree.ts';
import { type Box, boxOf, heightOf, intersect, NOWHERE, widthOf } from './box.ts';
import { overflowArea, scrolls, shapeArea } from './clipping.ts';
import { coloursIn, type Effects, parseColour, TRANSPARENT } from './colour.ts';
import type { Controls } from './controls.ts';
import { fadesIn } from './fade.ts';
import type { Lettering } from './lettering.ts';
import { addPaints } from './paints.ts';
import { type Layer, type Paint, Scene } from './scene.ts';

/** One document, and its geometry in its own coordinates. */
export interface Frame {
  viewport: Box;
  page: Box;
  range: Range;
  controls: Controls;
  /** A collapsed column cuts the content of its cells, and no style of theirs tells of it. */
  hasCollapsedColumn: boolean;
}

/** A box that cuts, moves or scales its content, and so may be a folded panel or a slide. */
interface Fold {
  element: Element;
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

const CONTAINS_PAINT = /paint|strict|content/;
const NEVER_CUTS = new Set(['contents', 'table-row', 'table-row-group']);
const PLAIN_BOXES = new Set(['div', 'span', 'a', 'li', 'p', 'td', 'br']);

/** Fainter text may be on its way in, and so is not judged by its colour. */
const FAINT = 0.35;

/** The view inside an element, or the reason why nothing in it can be seen. */
export function enter(element: Element, localName: string, order: number, outer: View): View | ConcealedReason {
  const view = inherit(outer, element, localName, order);
  // An empty element matters only for what it paints, and most are spacers and icons that paint nothing.
  if (!element.firstChild && isBlankBox(view)) return view.display === 'none' ? 'not-rendered' : view;
  const reason = applyRendering(view) ?? applyEffects(view);
  if (reason) return reason;
  const { position } = view.style;
  applyPosition(view, outer, position);
  const clipped = applyShape(view, position);
  if (clipped) return clipped;
  addPaints(view, position !== 'static');
  applyOverflow(view);
  if (position !== 'static' || view.layer !== outer.layer) view.absoluteArea = view.area;
  if (view.area !== outer.area || view.layer !== outer.layer) view.folds = { element, outer: outer.folds };
  return view;
}

function isBlankBox({ element, localName, style, display }: View): boolean {
  if (!PLAIN_BOXES.has(localName) || element.shadowRoot || element.hasAttribute('role')) return false;
  return (
    display === 'none' ||
    (style.position === 'static' && style.backgroundColor === TRANSPARENT && style.backgroundImage === 'none')
  );
}

/** Spelled out, because spreading so many fields is slow in code that has not been optimised yet. */
function inherit(outer: View, element: Element, localName: string, order: number): View {
  const style = getComputedStyle(element);
  return {
    frame: outer.frame,
    element,
    localName,
    style,
    display: style.display,
    whiteSpace: undefined,
    lettering: undefined,
    order,
    unseen: outer.unseen,
    inMenu:
      outer.inMenu || (localName === 'nav' && !element.closest('main, article') && !element.querySelector('h1, p + p')),
    laidOut: outer.laidOut,
    visibility: outer.visibility,
    area: outer.area,
    absoluteArea: outer.absoluteArea,
    spills: outer.spills,
    isStencilled: outer.isStencilled,
    folds: outer.folds,
    effects: outer.effects,
    blur: outer.blur,
    background: outer.background,
    letterFill: outer.letterFill,
    scene: outer.scene,
    layer: outer.layer,
    stackingContext: outer.stackingContext,
    pinned: outer.pinned,
  };
}

function openPanel(view: View): boolean {
  if (view.inMenu || !view.frame.controls.canOpen(view.element)) return false;
  view.unseen = 'panel';
  return true;
}

function excuse(view: View): boolean {
  if (openPanel(view)) return true;
  if (!fadesIn(view.element, view.style, view.frame.viewport)) return false;
  view.unseen ??= 'fade-in';
  return true;
}

function applyRendering(view: View): ConcealedReason | undefined {
  const { style, display } = view;
  const skipping = display === 'inline' ? 'visible' : style.contentVisibility;
  if (display === 'none' || skipping === 'hidden') {
    if (!openPanel(view)) return 'not-rendered';
    view.laidOut = false;
  }
  // Until it is scrolled to, such a box has a stand-in size, and so have its ancestors.
  if (skipping === 'auto') view.area = { ...view.area, bottom: Infinity };

  if (style.visibility === 'visible') view.visibility = 'visible';
  else if (view.visibility === 'visible') view.visibility = excuse(view) ? 'excused' : 'hidden';
  return undefined;
}

function applyEffects(view: View): ConcealedReason | undefined {
  const { style, effects } = view;
  const { filter, mixBlendMode, maskImage } = style;
  let opacity = Number(style.opacity);
  if (maskImage !== 'none') opacity *= throughMask(view, maskImage);
  if (opacity < FAINT && excuse(view)) opacity = 1;
  if (opacity === 0) return 'transparent';
  if (opacity === 1 && filter === 'none' && mixBlendMode === 'normal') return undefined;

  const blur = Number(/blur\(([\d.]+)/.exec(filter)?.[1] ?? 0);
  // A spoiler is its own control.
  if (blur > 0 && view.element.matches('[role=button], [aria-expanded]')) view.unseen = 'panel';
  else if (blur > 0 && !excuse(view)) view.blur += blur;
  const colourFilters = filter.match(
    /(?:opacity|brightness|contrast|invert|grayscale|sepia|saturate|hue-rotate)\([^()]*\)/g,
  );
  view.effects = {
    opacity: effects.opacity * opacity,
    filter: [...(colourFilters ?? []), effects.filter].join(' ').trim(),
    blend: mixBlendMode === 'normal' ? effects.blend : mixBlendMode,
  };
  return undefined;
}

/** The most that a mask lets through. */
function throughMask(view: View, image: string): number {
  if (/^0(?:px|%)|\s0(?:px|%)$/.test(view.style.maskSize)) return 0;
  if (!image.includes('url(')) return Math.max(...coloursIn(image).map((colour) => parseColour(colour)[3]), 0);
  view.isStencilled = true;
  return 1;
}

function applyPosition(view: View, outer: View, position: string): void {
  const { style, element, frame } = view;
  const transform = view.display === 'inline' ? 'none' : style.transform;
  const isItem = outer.display.endsWith('flex') || outer.display.endsWith('grid');
  const zIndex = position !== 'static' || isItem ? style.zIndex : 'auto';
  view.pinned ||=
    position === 'fixed' ||
    position === 'sticky' ||
    (position === 'absolute' && element.matches(':modal, :popover-open'));
  const stacks = zIndex !== 'auto' || transform !== 'none' || view.effects !== outer.effects || position === 'fixed';
  if (stacks || position !== 'static') view.layer = [...outer.stackingContext, Number(zIndex) || 0, view.order];
  if (stacks) view.stackingContext = view.layer;

  if (position === 'absolute') view.area = outer.absoluteArea;
  // A transformed ancestor makes a fixed box scroll with the page.
  if (position === 'fixed')
    view.area = 'offsetParent' in element && element.offsetParent ? outer.absoluteArea : frame.viewport;
  if (position === 'absolute' || position === 'fixed')
    view.spills = position === 'fixed' && fillsWindow(boxOf(element), frame);

  const facesAway = transform.startsWith('matrix3d') && new DOMMatrix(transform).m33 < 0;
  if (facesAway && style.backfaceVisibility === 'hidden' && !excuse(view)) view.area = NOWHERE;
}

function applyShape(view: View, position: string): ConcealedReason | undefined {
  const { style } = view;
  const isPlaced = position === 'absolute' || position === 'fixed';
  const path = style.clipPath;
  const rectangle = isPlaced ? style.clip : 'auto';
  if (view.laidOut && path === 'none' && rectangle === 'auto') return undefined;
  view.isStencilled ||= path.startsWith('url(');
  const shapes = [path, rectangle].filter((shape) => shape.includes('('));
  if (view.laidOut) {
    for (const shape of shapes) view.area = intersect(view.area, shapeArea(shape, boxOf(view.element)));
    if (widthOf(view.area) < 8 || heightOf(view.area) < 8) view.spills = false;
    return undefined;
  }
  // With no layout to measure, the styles alone must tell.
  const standIn = { left: 0, top: 0, right: 100, bottom: 100 };
  const isCut =
    shapes.some((shape) => widthOf(shapeArea(shape, standIn)) < 2) ||
    (isPlaced && /^[01]px$/.test(style.width)) ||
    (view.display !== 'none' && isFlattened(view.element));
  const isAway = [style.textIndent, ...(position === 'static' ? [] : [style.left, style.top])].some(
    (offset) => Number.parseFloat(offset) < -990,
  );
  if (!(isAway || isCut) || view.frame.controls.canOpen(view.element)) return undefined;
  return isAway ? 'off-page' : 'clipped';
}

/** Only what the element itself declares counts, since a style sheet may flatten the body of a panel while it is closed. */
function isFlattened(element: Element): boolean {
  const declared = element.getAttribute('style') ?? '';
  const hasNoRoom = /(?:^|[\s;]|max-)(?:height|width):\s*0(?![.\d])/.test(declared) && declared.includes('hidden');
  return hasNoRoom || /scale[XY]?[(:]\s*0(?![.\d])/.test(declared);
}

function applyOverflow(view: View): void {
  const { style, element, localName, display } = view;
  if (display.startsWith('table-column')) view.frame.hasCollapsedColumn ||= style.visibility === 'collapse';
  if (!view.laidOut || (display === 'inline' ? localName !== 'svg' : NEVER_CUTS.has(display))) return;
  let { overflow } = style;
  if (overflow === 'visible' && CONTAINS_PAINT.test(style.contain)) overflow = 'clip';
  if (overflow === 'visible' && view.frame.hasCollapsedColumn && display === 'table-cell' && element.clientWidth === 0)
    overflow = 'clip';
  if (overflow !== 'visible') {
    const box = boxOf(element);
    view.area = overflowArea(element, box, overflow, view.area);
    if (scrolls(overflow)) view.scene = new Scene({ scene: view.scene, box });
    const truncates = style.textOverflow !== 'clip' || style.webkitLineClamp !== 'none';
    view.spills =
      view.spills || localName === 'marquee' || fillsWindow(box, view.frame) || (truncates && widthOf(box) >= 24);
    if (widthOf(box) < 8 || heightOf(box) < 8) view.spills = false;
  }
  if (display === 'table' || localName === 'pre') view.spills ||= heightOf(view.area) >= 8 && widthOf(view.area) >= 100;
}

/** A box of this size that cuts its content is a locked page, or one that scrolls by script. */
function fillsWindow(box: Box, { viewport }: Frame): boolean {
  return heightOf(box) >= viewport.bottom * 0.6 && widthOf(box) >= 200;
}
