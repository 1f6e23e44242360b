import type { ConcealedReason, UnseenReason } from '../../clip/tree.ts';
import { type Box, boxOf, heightOf, intersect, showsIn, widthOf } from './box.ts';
import { isAnimated } from './fade.ts';
import { isText } from './flat-tree.ts';
import { standingOf } from './ground.ts';
import { letteringOf } from './lettering.ts';
import type { Fold, View } from './view.ts';

export type Sight =
  | { kind: 'visible' }
  | { kind: 'unseen'; reason: UnseenReason }
  | { kind: 'concealed'; reason: ConcealedReason }
  /** Only the text before `offset` shows. */
  | { kind: 'cut'; offset: number };

const VISIBLE: Sight = { kind: 'visible' };

/** Smaller letters than this are specks on any screen. */
const MIN_FONT_SIZE = 5;
/** In square pixels. Letters of the least size take about this much, so less means that they are scaled or squeezed. */
const MIN_LETTER_AREA = 10;

/** Would this text be painted legibly where a reader can get to it? `source` is a text node, or a field that shows it. */
export function sightOf(source: Text | Element, value: string, view: View): Sight {
  if (view.visibility === 'hidden') return concealedBy('not-rendered');
  const { size: fontSize, isSvg, isMasked } = letteringOf(view);
  const isTiny = fontSize < MIN_FONT_SIZE && !isSvg && fontSize * scaleOf(view.element) < MIN_FONT_SIZE;
  if (isTiny) return concealedBy('tiny');
  if (view.blur >= fontSize / 4) return concealedBy('transparent');
  if (isMasked) return concealedBy('covered');
  if (!view.laidOut) return byColour(view, undefined);

  const { range, page } = view.frame;
  const isRange = isText(source);
  if (isRange) range.selectNodeContents(source);
  const box = boxOf(isRange ? range : source);
  if (isSpeck(box, value)) return unlessOpenable('tiny', view, box);
  if (!showsIn(box, view.area)) {
    const isLeftOfPage = box.right < page.left - widthOf(view.frame.viewport) / 2;
    if (view.spills && !isLeftOfPage && !isFarOff(box, view))
      return stillLegible({ kind: 'unseen', reason: 'uncertain' }, view);
    return unlessOpenable(showsIn(box, page) ? 'clipped' : 'off-page', view, box);
  }

  const sight = byColour(view, intersect(box, view.area));
  const runsOut = box.bottom > view.area.bottom + fontSize || box.right > view.area.right + 3 * fontSize;
  if (sight.kind !== 'visible' || !runsOut) return sight;
  if (view.spills || !isRange || isInPanel(view) || isOnItsWay(view, 'clipped'))
    return { kind: 'unseen', reason: 'uncertain' };
  return { kind: 'cut', offset: firstHiddenOffset(source, view) };
}

/** How much zoom and the nearest transforms enlarge an element, in the direction in which they do so least. */
function scaleOf(element: Element): number {
  let factor = element.currentCSSZoom;
  for (let outer: Element | null = element, tried = 0; outer && tried < 8; outer = outer.parentElement, tried++) {
    const { transform, scale } = getComputedStyle(outer);
    const { a, b, c, d } = new DOMMatrix(transform.startsWith('matrix') ? transform : undefined);
    factor *= Math.min(Math.hypot(a, b), Math.hypot(c, d));
    if (scale !== 'none') factor *= Math.min(...scale.split(' ').map(Number));
  }
  return factor;
}

function concealedBy(reason: ConcealedReason): Sight {
  return { kind: 'concealed', reason };
}

function byColour(view: View, box: Box | undefined): Sight {
  const standing = standingOf(view, box);
  if (standing === 'legible' && !view.unseen && !view.isStencilled) return VISIBLE;
  if (standing === 'legible' || standing === 'uncertain') return { kind: 'unseen', reason: view.unseen ?? 'uncertain' };
  const isInkedOut = standing === 'colour' && view.frame.controls.isSpoiler(view.element);
  return isInkedOut || (standing === 'covered' && isInPanel(view))
    ? { kind: 'unseen', reason: 'panel' }
    : concealedBy(standing);
}

/** Text that is excused for being out of sight must still be legible once it comes into sight. */
function stillLegible(excused: Sight, view: View): Sight {
  const sight = byColour({ ...view, unseen: 'uncertain' }, undefined);
  return sight.kind === 'concealed' ? sight : excused;
}

function isSpeck(box: Box, value: string): boolean {
  const area = widthOf(box) * heightOf(box);
  if (heightOf(box) >= 4 && area >= MIN_LETTER_AREA * value.length) return false;
  // Spaces, marks and joiners take no room of their own.
  const letters = value.replaceAll(/[^\p{L}\p{N}]/gu, '').length;
  return letters > 0 && (heightOf(box) < 4 || area < MIN_LETTER_AREA * letters);
}

/** Nothing that slides or scrolls into view waits this far to the left or above. */
function isFarOff(box: Box, { frame, area }: View): boolean {
  return box.right < area.left - 2 * frame.viewport.right || box.bottom < frame.page.top - 2 * frame.viewport.bottom;
}

function unlessOpenable(reason: ConcealedReason, view: View, box: Box): Sight {
  // A label for screen readers is cut to a point, or sent far away, whereas a panel keeps one of its dimensions.
  const isLabel = (reason === 'clipped' && widthOf(view.area) <= 2 && heightOf(view.area) <= 2) || isFarOff(box, view);
  const isOpenable = !isLabel && (view.unseen === 'fade-in' || isInPanel(view) || isOnItsWay(view, reason));
  return isOpenable ? stillLegible({ kind: 'unseen', reason: 'panel' }, view) : concealedBy(reason);
}

function isInPanel(view: View): boolean {
  return foldsAround(view).some(({ element }) => view.frame.controls.canOpen(element));
}

/** Whether an animation undoes what hides the text, as in a ticker or a heading that is wiped or zoomed in. */
function isOnItsWay(view: View, reason: ConcealedReason): boolean {
  const hasRoom = widthOf(view.area) >= 8 && heightOf(view.area) >= 8;
  for (const { element, cuts } of foldsAround(view)) {
    if (reason === 'tiny') return isAnimated(element, 'zoom');
    // What moves further out takes this box along, and so changes nothing within it.
    if (cuts) return isAnimated(element, 'wipe');
    if (hasRoom && isAnimated(element, 'slide')) return true;
  }
  return false;
}

/** The nearest few, from the inside out. In a menu, none is of use. */
function foldsAround({ folds, inMenu }: View): Fold[] {
  const near: Fold[] = [];
  for (let fold = inMenu ? undefined : folds; fold && near.length < 4; fold = fold.outer) near.push(fold);
  return near;
}

function firstHiddenOffset(source: Text, { frame: { range }, area }: View): number {
  let [low, high] = [0, source.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    range.setStart(source, middle);
    range.setEnd(source, source.length);
    const isRestHidden = ![...range.getClientRects()].some((line) => showsIn(line, area));
    if (isRestHidden) high = middle;
    else low = middle + 1;
  }
  return low;
}
