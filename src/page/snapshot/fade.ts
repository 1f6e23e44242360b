import { type Box, boxOf } from './box.ts';

/** Further than a bob or a shake. */
const FAR = /(?<![\d.])(?:\d{2,}(?:\.\d+)?%|\d{3,}(?:\.\d+)?px)/;

const MOTIONS = {
  slide: ({ transform, translate, left, top }) => FAR.test([transform, translate, left, top].join()),
  wipe: (frame) => 'clipPath' in frame,
  zoom: (frame) => 'scale' in frame || String(frame['transform']).includes('scale'),
} satisfies Record<string, (frame: ComputedKeyframe) => boolean>;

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

export function isAnimated(element: Element, motion: keyof typeof MOTIONS): boolean {
  return framesToCome(element).some(MOTIONS[motion]);
}

/** Animation libraries keep their settings in an attribute. */
function isScripted(element: Element): boolean {
  const hasSettings = element.getAttributeNames().some((name) => /^data-(?:aos|wow|sal\b|anim)/.test(name));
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
