import { type Box, boxOf, EVERYWHERE } from './box.ts';
import { overflowArea, pageArea, propagatesOverflow, scrolls } from './clipping.ts';
import { NO_EFFECTS, TRANSPARENT } from './colour.ts';
import { Controls } from './controls.ts';
import { addCanvasPaint } from './paints.ts';
import { Scene } from './scene.ts';
import type { View } from './view.ts';

const LIGHT_CANVAS = 'rgb(255, 255, 255)';
const DARK_CANVAS = 'rgb(18, 18, 18)';

/**
 * The view inside a document's body. Some sites hide the whole body until a script has run, which is not concealment,
 * so neither the root nor the body can hide anything.
 */
export function rootView(
  document: Document,
  body: Element,
  order: number,
  host: View | undefined,
  veils?: readonly Element[],
): View {
  const window = document.defaultView ?? globalThis;
  const viewport: Box = { left: 0, top: 0, right: window.innerWidth, bottom: window.innerHeight };
  const page = pageArea(document, viewport);
  const style = getComputedStyle(body);
  const rootStyle = getComputedStyle(document.documentElement);
  const view: View = {
    frame: { viewport, page, range: document.createRange(), controls: new Controls(veils), hasCollapsedColumn: false },
    element: body,
    localName: body.localName,
    style,
    display: 'block',
    whiteSpace: undefined,
    lettering: undefined,
    order,
    unseen: host?.unseen,
    inMenu: false,
    laidOut: body.checkVisibility() && viewport.right > 0 && viewport.bottom > 0,
    visibility: style.visibility === 'visible' ? 'visible' : 'excused',
    area: page,
    absoluteArea: page,
    spills: false,
    isStencilled: host?.isStencilled ?? false,
    folds: undefined,
    effects: host?.effects ?? NO_EFFECTS,
    blur: host?.blur ?? 0,
    background: host?.background,
    letterFill: undefined,
    scene: new Scene(host && { scene: host.scene, box: boxOf(host.element) }),
    layer: host ? [...host.layer, 0, order] : [],
    stackingContext: host ? [...host.layer, 0, order] : [],
    pinned: host?.pinned ?? false,
  };

  const isDark = usesDarkScheme(document, rootStyle.colorScheme);
  if (!host || isDark) addCanvasPaint(view, isDark ? DARK_CANVAS : LIGHT_CANVAS, 'none');
  const [first, second] = [rootStyle, style].filter(
    ({ backgroundColor, backgroundImage }) => backgroundColor !== TRANSPARENT || backgroundImage !== 'none',
  );
  if (first) addCanvasPaint(view, first.backgroundColor, first.backgroundImage);
  // The body's background fills the window only when the root has none.
  if (second) addCanvasPaint(view, second.backgroundColor, second.backgroundImage, paintedBox(body, style));
  if (!propagatesOverflow(document) && scrolls(style.overflow)) {
    const reach = overflowArea(body, boxOf(body), style.overflow, page);
    view.area = view.absoluteArea = { ...reach, bottom: Infinity };
  }
  return view;
}

/** A body that scrolls by itself brings all of its content over its background. */
function paintedBox(body: Element, { overflow }: CSSStyleDeclaration): Box {
  return overflow === 'visible' ? boxOf(body) : EVERYWHERE;
}

function usesDarkScheme(document: Document, computed: string): boolean {
  const declared = document.querySelector('meta[name=color-scheme]')?.getAttribute('content') ?? '';
  const schemes = computed === 'normal' ? declared : computed;
  return schemes.includes('dark') && (!schemes.includes('light') || matchMedia('(prefers-color-scheme: dark)').matches);
}
