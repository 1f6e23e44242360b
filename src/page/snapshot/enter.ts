import type { ConcealedReason } from '../../clip/tree.ts';
import { TRANSPARENT } from './colour.ts';
import { addPaints } from './paints.ts';
import { applyOverflow, applyPosition, applyShape } from './placement.ts';
import { applyEffects, applyRendering } from './rendering.ts';
import type { View } from './view.ts';

const PLAIN_BOXES = new Set(['div', 'span', 'a', 'li', 'p', 'td', 'br']);

/** The view inside an element, or the reason why nothing in it can be seen. */
export function enter(element: Element, localName: string, order: number, outer: View): View | ConcealedReason {
  const view = inherit(outer, element, localName, order);
  // An empty element matters only for what it paints, and most are spacers and icons that paint nothing.
  if (!element.firstChild && isBlankBox(view)) return view.display === 'none' ? 'not-rendered' : view;
  const reason = applyRendering(view) ?? applyEffects(view);
  if (reason) return reason;
  const { position } = view.style;
  applyPosition(view, outer, position);
  const uncut = view.area;
  const clipped = applyShape(view, position);
  if (clipped) return clipped;
  addPaints(view, position !== 'static');
  applyOverflow(view);
  if (position !== 'static' || view.layer !== outer.layer) view.absoluteArea = view.area;
  if (view.area !== outer.area || view.layer !== outer.layer)
    view.folds = { element, cuts: view.area !== uncut, outer: outer.folds };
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
