import type { ConcealedReason } from '../../clip/tree.ts';
import { type Box, boxOf, heightOf, intersect, NOWHERE, widthOf } from './box.ts';
import { overflowArea, scrolls, shapeArea } from './clipping.ts';
import { excuse } from './rendering.ts';
import { Scene } from './scene.ts';
import type { Frame, View } from './view.ts';

// Where an element's content lies in the painting order, and within what area it shows.

const CONTAINS_PAINT = /paint|strict|content/;
const NEVER_CUTS = new Set(['contents', 'table-row', 'table-row-group']);

export function applyPosition(view: View, outer: View, position: string): void {
  const { style, element, frame } = view;
  // To read a transform in a closed panel would make the browser lay the panel out.
  const transform = view.display === 'inline' || !view.laidOut ? 'none' : style.transform;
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

export function applyShape(view: View, position: string): ConcealedReason | undefined {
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

export function applyOverflow(view: View): void {
  const { style, element, localName, display } = view;
  if (!view.laidOut || (display === 'inline' ? localName !== 'svg' : NEVER_CUTS.has(display))) return;
  let { overflow } = style;
  if (overflow === 'visible' && CONTAINS_PAINT.test(style.contain)) overflow = 'clip';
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
