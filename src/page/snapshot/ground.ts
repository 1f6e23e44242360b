import { mayHaveBackdrop } from './backdrop.ts';
import { type Box, heightOf, intersect, widthOf } from './box.ts';
import { type Colour, coloursIn, isLegible, NO_EFFECTS, paintOver, parseColour } from './colour.ts';
import { isTag } from './flat-tree.ts';
import { letteringOf } from './lettering.ts';
import { compareLayers, comparePaints, isBaseOf, type Paint } from './scene.ts';
import type { View } from './view.ts';

export type Standing = 'legible' | 'uncertain' | 'colour' | 'transparent' | 'covered';

const WHITE: Colour = [255, 255, 255, 1];
const MAX_GROUNDS = 4;
const POPUP = 'nav,header,dialog,[role=dialog],[role=menu],[role=listbox],[role=tooltip],[popover]';

/** How text in `box` stands against what is painted under and over it. With no box, only ancestors are known. */
export function standingOf(view: View, box: Box | undefined): Standing {
  if (!box || view.unseen !== undefined) return standingAmong(ancestorsPaints(view), view, box);
  const around = view.scene.paintsAt(box).filter((paint) => !paint.inline || ancestorsPaints(view).includes(paint));
  const standing = standingAmong(around, view, box);
  if (standing === 'legible' || standing === 'uncertain') return standing;
  if (isSkipped(view.element)) return standingAmong(ancestorsPaints(view), view, undefined);
  return standingAmong(
    around.filter((paint) => !isSkipped(paint.element)),
    view,
    box,
  );
}

/** Until it is scrolled to, what is under `content-visibility: auto` overflows its box and lies over what follows. */
function isSkipped(element: Element): boolean {
  return !element.checkVisibility({ contentVisibilityAuto: true }) && element.checkVisibility();
}

function standingAmong(around: readonly Paint[], view: View, box: Box | undefined): Standing {
  const under: Paint[] = [];
  let doubt = false;
  for (const paint of around) {
    if (!isAbove(paint, view)) under.push(paint);
    else if (box && covers(paint, box, view)) {
      if (!isPassing(paint, view)) return 'covered';
      doubt = true;
    }
  }
  const standing = contrastOn(under, view);
  // In a panel that is not laid out, a sibling may yet come to lie behind the text.
  if (standing === 'colour' && view.unseen !== undefined && view.layer.length > 0) return 'uncertain';
  return doubt && standing === 'legible' ? 'uncertain' : standing;
}

function ancestorsPaints(view: View): Paint[] {
  const paints: Paint[] = [];
  for (let paint = view.background; paint; paint = paint.behind) paints.unshift(paint);
  return paints;
}

function isAbove(paint: Paint, view: View): boolean {
  const height = compareLayers(paint.layer, view.layer);
  if (height === 0) return paint.kind === 'picture' && paint.order > view.order;
  return height > 0 && !isBaseOf(paint, view.layer);
}

function covers(paint: Paint, box: Box, view: View): boolean {
  if (paint.pinned || paint.effects.opacity < 0.95 || paint.effects.blend !== 'normal') return false;
  const target = paint.scene === view.scene ? box : (view.scene.outer?.box ?? box);
  const shared = intersect(paint.box, target);
  if (widthOf(shared) < widthOf(target) * 0.9 || heightOf(shared) < heightOf(target) * 0.7) return false;
  if (paint.kind === 'picture') return isOpaquePicture(paint.element);
  const stops = coloursIn(paint.image);
  const isOpaque = (colour: string): boolean => parseColour(colour)[3] >= 0.95;
  return isOpaque(paint.colour) || (stops.length > 0 && stops.every(isOpaque)) || /\.jpe?g\b/i.test(paint.image);
}

const opaqueImages = new WeakMap<Element, boolean>();

function isOpaquePicture(picture: Element): boolean {
  if (!isTag(picture, 'img')) return picture.localName === 'video' || picture.localName === 'iframe';
  return opaqueImages.getOrInsertComputed(picture, () => {
    if (picture.naturalWidth === 0) return false;
    const context = new OffscreenCanvas(4, 4).getContext('2d');
    context?.drawImage(picture, 0, 0, 4, 4);
    try {
      return context?.getImageData(0, 0, 4, 4).data.every((value, i) => i % 4 < 3 || value > 240) ?? true;
    } catch {
      // The pixels of another site's image cannot be read.
      return !/\.(?:gif|svg)\b/i.test(picture.currentSrc);
    }
  });
}

/** An open menu, a dialog or a loading screen, which the reader can put away. */
function isPassing({ element, box }: Paint, view: View): boolean {
  const { viewport } = view.frame;
  if (widthOf(box) >= viewport.right * 0.95 && heightOf(box) >= viewport.bottom * 0.95) return true;
  return (
    !element.contains(view.element) &&
    (element.closest(POPUP) !== null || element.querySelector('a[href],button,input') !== null)
  );
}

/** The inks that have proved legible on a plain, opaque background. A page has few of either, and much text. */
const legibleInks = new WeakMap<Paint, Set<string>>();

function contrastOn(under: readonly Paint[], view: View): Standing {
  let top: Paint | undefined;
  // The canvas, the root and the body share one place in the order, and the last of them is on top.
  for (const paint of under) if (!top || comparePaints(paint, top) >= 0) top = paint;
  const { fill } = letteringOf(view);
  const isPlain =
    top?.image === 'none' &&
    top.effects === NO_EFFECTS &&
    view.effects === NO_EFFECTS &&
    parseColour(top.colour)[3] === 1;
  if (!top || !isPlain) return contrastOf(view, fill, under.toSorted(comparePaints));
  const inks = legibleInks.getOrInsertComputed(top, () => new Set());
  if (!inks.has(fill) && !isLegible(paintOver(parseColour(top.colour), fill, NO_EFFECTS), parseColour(top.colour)))
    return contrastOf(view, fill, [top]);
  inks.add(fill);
  return 'legible';
}

function contrastOf(view: View, fill: string, under: readonly Paint[]): Standing {
  // A gradient gives several grounds; a picture gives one that is not known.
  let grounds = [WHITE];
  let known = true;
  for (const { colour, image, effects } of under) {
    if (effects.opacity === 0) continue;
    if (effects.opacity * parseColour(colour)[3] > 0.95) known = true;
    grounds = grounds.map((ground) => paintOver(ground, colour, effects));
    if (image === 'none') continue;
    const stops = coloursIn(image);
    if (image.includes('url(') || stops.length === 0) known = false;
    else
      grounds = stops.flatMap((stop) =>
        grounds.slice(0, MAX_GROUNDS).map((ground) => paintOver(ground, stop, effects)),
      );
  }

  const shows = (ink: string): boolean =>
    grounds.some((ground) => isLegible(paintOver(ground, ink, view.effects), ground));
  if (shows(fill)) return 'legible';
  const inks = [fill, ...otherInks(view)];
  if (inks.some(shows)) return 'legible';
  if (view.letterFill?.includes('url(')) return 'uncertain';
  if (inks.every((ink) => parseColour(ink)[3] * view.effects.opacity < 0.1)) return 'transparent';
  return known && !mayHaveBackdrop(view, fill) ? 'colour' : 'uncertain';
}

/** An outline, a shadow or a clipped background can draw letters whose own fill does not show. */
function otherInks(view: View): string[] {
  const { style } = view;
  if (letteringOf(view).isSvg)
    return Number.parseFloat(style.strokeWidth) > 0 && Number(style.strokeOpacity) > 0.1 ? coloursIn(style.stroke) : [];
  const outline = Number.parseFloat(style.webkitTextStrokeWidth) > 0 ? style.webkitTextStrokeColor : '';
  return coloursIn(`${outline} ${crispShadows(style).join()} ${view.letterFill ?? ''}`);
}

/** The shadows that keep the shape of the letters, and stay near them. */
function crispShadows({ textShadow, fontSize }: CSSStyleDeclaration): string[] {
  const size = Number.parseFloat(fontSize);
  return textShadow.split(/(?<=px),/).filter((shadow) => {
    const [x = 0, y = 0, blur = 0] = shadow.match(/-?[\d.]+(?=px)/g)?.map(Number) ?? [];
    return Math.hypot(x, y) <= size * 4 && blur <= size * 0.75;
  });
}
