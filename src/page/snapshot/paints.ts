import { type Box, boxOf, EVERYWHERE, intersect } from './box.ts';
import { TRANSPARENT } from './colour.ts';
import { frameDocument } from './flat-tree.ts';
import { hasDrawnText } from './image.ts';
import type { Paint } from './scene.ts';
import type { View } from './view.ts';

const PICTURES = new Set('img video canvas iframe embed object svg image path circle ellipse polygon'.split(' '));

/** Records what an element paints besides text, so that text can be judged against it once the whole page is known. */
export function addPaints(view: View, isPositioned: boolean): void {
  const { element, localName, style } = view;
  if (view.visibility === 'hidden') return;
  const { backgroundColor: colour, backgroundImage: image } = style;
  if (colour !== TRANSPARENT || image !== 'none') {
    // A gradient that is not stretched over the box is an underline or a stripe, and the ground shows around it.
    const isPartial = image !== 'none' && !/^(?:auto|cover|100% 100%)$/.test(style.backgroundSize);
    if (style.backgroundClip.includes('text')) view.letterFill = `${colour} ${image}`;
    else
      view.background = addPaint(
        view,
        { kind: 'background', colour, image: isPartial ? `${image}, ${TRANSPARENT}` : image },
        boxOf(element),
      );
  }
  if (!view.laidOut) return;
  if (localName === 'rect') addPaint(view, { kind: 'background', ...fillOf(style) }, boxOf(element));
  else if (isPicture(view)) addPaint(view, { kind: 'picture', colour: TRANSPARENT, image: 'url()' }, boxOf(element));
  else if (isPositioned) for (const pseudo of ['::before', '::after']) addPseudoPaint(view, pseudo);
}

/** A drawing or a frame that the walk goes into is no picture: what it paints is recorded piece by piece. */
function isPicture({ element, localName }: View): boolean {
  if (!PICTURES.has(localName)) return false;
  return localName === 'svg' ? !hasDrawnText(element) : !frameDocument(element);
}

function fillOf({ fill, fillOpacity }: CSSStyleDeclaration): Pick<Paint, 'colour' | 'image'> {
  const isPlain = fill.startsWith('rgb') && fillOpacity === '1';
  return { colour: isPlain ? fill : TRANSPARENT, image: isPlain || fill === 'none' ? 'none' : 'url()' };
}

/** The background of the root or the body, which lies under all else and mostly fills the window. */
export function addCanvasPaint(view: View, colour: string, image: string, box = EVERYWHERE): void {
  view.background = addPaint(view, { kind: 'background', colour, image, order: view.layer.at(-1) ?? 0 }, box);
}

function addPaint(view: View, look: Pick<Paint, 'kind' | 'colour' | 'image'> & Partial<Paint>, box: Box): Paint {
  const { element, layer, order, effects, pinned, scene, background: behind } = view;
  // A fixed backdrop lies behind every part of the page in turn.
  const isBackdrop = pinned && (layer[0] ?? 0) <= 0 && box.top <= 0 && box.bottom >= view.frame.viewport.bottom;
  const area = isBackdrop ? { ...box, top: -Infinity, bottom: Infinity } : intersect(box, view.area);
  const inline =
    view.display === 'inline' && look.kind === 'background' && look.order === undefined && element.hasChildNodes();
  const paint = { element, layer, order, effects, pinned, inline, scene, behind, box: area, ...look };
  // What is unseen itself, such as a closed menu, hides nothing else.
  if (view.laidOut && view.unseen === undefined) scene.add(paint);
  return paint;
}

function addPseudoPaint(view: View, pseudo: string): void {
  const style = getComputedStyle(view.element, pseudo);
  if (style.content === 'none' || style.position !== 'absolute' || style.display === 'none') return;
  const host = boxOf(view.element);
  const left = host.left + Number.parseFloat(style.left);
  const top = host.top + Number.parseFloat(style.top);
  const box = {
    left,
    top,
    right: left + Number.parseFloat(style.width),
    bottom: top + Number.parseFloat(style.height),
  };
  const opacity = style.visibility === 'visible' ? view.effects.opacity * Number(style.opacity) : 0;
  const order =
    pseudo === '::before' ? view.order + 0.5 : view.order + view.element.getElementsByTagName('*').length + 0.5;
  addPaint(
    view,
    {
      kind: 'background',
      colour: style.transform === 'none' ? style.backgroundColor : TRANSPARENT,
      // Where a transformed one lands is not known, so it counts as a picture that may be behind the text.
      image: style.transform === 'none' ? style.backgroundImage : 'url()',
      effects: { ...view.effects, opacity, blend: style.mixBlendMode },
      layer: [...view.stackingContext, Number(style.zIndex) || 0, order],
      order,
    },
    box,
  );
}
