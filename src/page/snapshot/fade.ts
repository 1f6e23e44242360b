import { type Box, boxOf } from './box.ts';

const MOTIONS = ['transform', 'translate', 'scale', 'clipPath', 'left', 'top'];

/** Whether a transparent or invisible element is about to appear, or will once the reader scrolls to it. */
export function fadesIn(element: Element, style: CSSStyleDeclaration, viewport: Box): boolean {
  if (framesToCome(element).some((frame) => Number(frame.opacity) > 0.5 || frame.visibility === 'visible')) return true;
  if (style.position === 'absolute' || style.position === 'fixed') return false;

  const eases = /opacity|visibility|all/.test(style.transitionProperty) && /[1-9]/.test(style.transitionDuration);
  const waitsForAnimation = /[1-9]/.test(style.animationDuration) && style.animationName === 'none';
  // Animation libraries hold the element a little out of place.
  const isPoised =
    /translate[^(]*\([^)]*[1-9]/.test(element.getAttribute('style') ?? '') || (eases && style.transform !== 'none');
  if (isScripted(element) || isPoised) return true;

  // What is in plain view and still has not appeared is not waiting for the reader. A hidden tab has no view yet.
  const { top, bottom } = boxOf(element);
  const isOutOfView = top > viewport.bottom * 0.7 || bottom < 0 || element.ownerDocument.hidden;
  return (eases || waitsForAnimation) && isOutOfView;
}

/** Whether an animation is moving, scaling or uncovering an element, or a library is set to. */
export function movesByItself(element: Element): boolean {
  return isScripted(element) || framesToCome(element).some((frame) => MOTIONS.some((motion) => motion in frame));
}

/** Animation libraries keep their settings in an attribute. */
function isScripted(element: Element): boolean {
  const hasSettings = element.getAttributeNames().some((name) => /^data-(?:aos|wow|sal|anim)/.test(name));
  return hasSettings || element.getAttribute('data-settings')?.includes('animation') === true;
}

function framesToCome(element: Element): ComputedKeyframe[] {
  return element.getAnimations().flatMap(({ effect, playState }) => {
    if (playState === 'finished' || !effect || !('getKeyframes' in effect)) return [];
    const { endTime, iterations } = effect.getComputedTiming();
    const waitsTooLong = Number(endTime) > 30_000 && iterations === 1;
    return waitsTooLong ? [] : KeyframeEffect.prototype.getKeyframes.call(effect);
  });
}
