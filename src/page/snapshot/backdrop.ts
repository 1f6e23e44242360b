import { coloursIn, isLegible, parseColour } from './colour.ts';
import type { View } from './view.ts';

/** An inset shadow that spreads less than this many pixels is a border. */
const MIN_SHADOW_SPREAD = 20;

const backdrops = new WeakMap<Element, string[]>();

/**
 * Whether ink that is lost on the recorded backgrounds may lie on one that the walk does not record. Reading these for
 * every element would be slow, so only the ancestors of text that is about to be removed are asked.
 */
export function mayHaveBackdrop({ element, background }: View, ink: string): boolean {
  const showsInk = (colour: string): boolean =>
    parseColour(colour)[3] >= 0.3 && isLegible(parseColour(ink), parseColour(colour));
  for (let outer: Element | null = element; outer; outer = outer.parentElement) {
    const fills = backdrops.getOrInsertComputed(outer, unrecordedFills);
    if (fills.some((fill) => fill.includes('url(') || coloursIn(fill).some(showsInk))) return true;
    if (outer === background?.element && outer.localName !== 'body') break;
  }
  return false;
}

function unrecordedFills(element: Element): string[] {
  const { boxShadow, borderImageSlice, borderImageSource, position } = getComputedStyle(element);
  const fills = boxShadow
    .split(/(?<=px|inset),/)
    .filter((shadow) => Number(/([\d.]+)px inset/.exec(shadow)?.[1]) >= MIN_SHADOW_SPREAD);
  if (borderImageSlice.includes('fill')) fills.push(borderImageSource);
  for (const pseudo of ['::before', '::after']) {
    const style = getComputedStyle(element, pseudo);
    const isRecorded = position !== 'static' && style.position === 'absolute' && element.localName !== 'body';
    if (!isRecorded && isSheet(style, element)) fills.push(`${style.backgroundColor} ${style.backgroundImage}`);
  }
  return fills;
}

/** Whether a pseudo-element is spread over its element, unlike a bullet or an underline. */
function isSheet({ content, position, width, height }: CSSStyleDeclaration, element: Element): boolean {
  if (content === 'none' || (position !== 'absolute' && position !== 'fixed')) return false;
  return (
    Number.parseFloat(width) >= element.clientWidth / 2 &&
    Number.parseFloat(height) >= Math.min(element.clientHeight / 2, 200)
  );
}
