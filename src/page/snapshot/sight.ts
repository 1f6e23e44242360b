import type { ConcealedReason, UnseenReason } from '../../clip/tree.ts';
import { type Box, boxOf, heightOf, intersect, showsIn, widthOf } from './box.ts';
import { movesByItself } from './fade.ts';
import { isText } from './flat-tree.ts';
import { standingOf } from './ground.ts';
import { letteringOf } from './lettering.ts';
import type { View } from './view.ts';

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
  if (fontSize < MIN_FONT_SIZE && !isSvg && fontSize * scaleOf(view.element) < MIN_FONT_SIZE)
    return concealedBy('tiny');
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
  if (view.spills || !isRange || isInPanel(view) || isOnItsWay(view)) return { kind: 'unseen', reason: 'uncertain' };
  return { kind: 'cut', offset: firstHiddenOffset(source, view) };
}

/** How much transforms and zoom enlarge an element, in the direction in which they do so least. */
function scaleOf(element: Element): number {
  const box = boxOf(element);
  // The sizes before any transform are rounded, so one pixel is added to be sure of them.
  const [width, height] = ['offsetWidth', 'offsetHeight'].map((size) => Number(Reflect.get(element, size)) + 1);
  return Math.min(widthOf(box) / (width || Infinity), heightOf(box) / (height || Infinity));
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
  const isOpenable = !isLabel && (view.unseen === 'fade-in' || isInPanel(view) || isOnItsWay(view));
  return isOpenable ? stillLegible({ kind: 'unseen', reason: 'panel' }, view) : concealedBy(reason);
}

function isInPanel(view: View): boolean {
  return someFold(view, (fold) => view.frame.controls.canOpen(fold));
}

/** As the items of a ticker are, and a heading that is wiped or zoomed in. */
function isOnItsWay(view: View): boolean {
  return someFold(view, movesByItself);
}

function someFold({ folds, inMenu }: View, test: (fold: Element) => boolean): boolean {
  if (inMenu) return false;
  for (let fold = folds, tried = 0; fold && tried < 4; fold = fold.outer, tried++) if (test(fold.element)) return true;
  return false;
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
