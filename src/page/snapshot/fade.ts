import { type Box, boxOf } from './box.ts';

/** Whether a transparent or invisible element is about to appear, or will once the reader scrolls to it. */
export function fadesIn(element: Element, style: CSSStyleDeclaration, viewport: Box): boolean {
  if (element.getAnimations().some(endsVisible)) return true;
  if (style.position === 'absolute' || style.position === 'fixed') return false;

  const eases = /opacity|visibility|all/.test(style.transitionProperty) && /[1-9]/.test(style.transitionDuration);
  const waitsForAnimation = /[1-9]/.test(style.animationDuration) && style.animationName === 'none';
  // Animation libraries keep their settings in an attribute, or hold the element a little out of place.
  const isScripted = [...element.attributes].some(
    ({ name, value }) =>
      /^data-(?:aos|wow|sal|anim)/.test(name) || (name === 'data-settings' && value.includes('animation')),
  );
  const isPoised =
    /translate[^(]*\([^)]*[1-9]/.test(element.getAttribute('style') ?? '') || (eases && style.transform !== 'none');
  if (isScripted || isPoised) return true;

  // What is in plain view and still has not appeared is not waiting for the reader. A hidden tab has no view yet.
  const { top, bottom } = boxOf(element);
  const isOutOfView = top > viewport.bottom * 0.7 || bottom < 0 || element.ownerDocument.hidden;
  return (eases || waitsForAnimation) && isOutOfView;
}

function endsVisible(animation: Animation): boolean {
  const { effect } = animation;
  if (animation.playState === 'finished' || !effect || !('getKeyframes' in effect)) return false;
  const frames = KeyframeEffect.prototype.getKeyframes.call(effect);
  const waitsTooLong =
    Number(effect.getComputedTiming().endTime) > 30_000 && Number(effect.getComputedTiming().iterations) === 1;
  return !waitsTooLong && frames.some((frame) => Number(frame.opacity) > 0.5 || frame.visibility === 'visible');
}
