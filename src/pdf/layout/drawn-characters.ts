import { BoxIndex } from '../box-index.ts';
import { centreY, heightOf, widthOf, type Box } from '../geometry.ts';
import type { Shape, Word } from '../paint/painting.ts';
import { toFragment, type Fragment } from './fragments.ts';

// Lengths are in ems of the item's text.
const MIN_SIDE = 0.18;
const MAX_SIDE = 0.5;
const MAX_GAP = 1.8;
const MAX_OFF_CENTRE = 0.3;
const MAX_UNDERSCORE = 0.7;
const MAX_BEARING = 0.35;

// These two are in points.
const MAX_BULLET = 12;
const MAX_OUT_OF_ROUND = 0.6;

/** Browsers print the bullets of a list as small discs and squares. This turns them into text. */
export function withDrawnBullets(fragments: Fragment[], shapes: Shape[], page: Box): Fragment[] {
  const dots = shapes.filter(
    (shape) =>
      shape.kind !== 'rule' &&
      widthOf(shape) < MAX_BULLET &&
      Math.abs(widthOf(shape) - heightOf(shape)) < MAX_OUT_OF_ROUND,
  );
  if (dots.length === 0) return fragments;
  const [dotIndex, textIndex] = [new BoxIndex(page, dots), new BoxIndex(page, fragments)];
  return fragments.map((fragment) => {
    const { words, size, left, turned } = fragment;
    const margin = { ...fragment, left: left - MAX_GAP * size, right: left - MIN_SIDE * size };
    const [dot, another] = dotIndex.near(margin).filter((shape) => isBulletFor(shape, fragment));
    if (!dot || turned || (another && another.left !== dot.left) || textIndex.near(dot).length > 0) return fragment;
    return toFragment([{ ...words[0], text: '•', left: dot.left, right: dot.right, href: undefined }, ...words]);
  });
}

function isBulletFor(dot: Shape, text: Fragment): boolean {
  const side = widthOf(dot) / text.size;
  const isLevel = Math.abs(centreY(dot) - centreY(text)) < MAX_OFF_CENTRE * text.size;
  return side > MIN_SIDE && side < MAX_SIDE && dot.right < text.left && isLevel;
}

/** TeX draws an underscore as a short rule on the baseline. Without it, `user_id` would read as two words. */
export function withDrawnUnderscores(words: Word[], shapes: Shape[]): Word[] {
  const dashes = new Map(
    shapes.filter((shape) => heightOf(shape) < 1 && widthOf(shape) > 1).map((shape) => [shape.order, shape]),
  );
  if (dashes.size === 0) return words;
  return words.flatMap((word) => {
    const dash = dashes.get(word.order + 1);
    const { size } = word.ink;
    if (!dash || widthOf(dash) > MAX_UNDERSCORE * size) return [word];
    const follows = Math.max(Math.abs(dash.left - word.right), Math.abs(dash.top - word.baseline)) < MAX_BEARING * size;
    return follows ? [{ ...word, text: `${word.text}_`, right: dash.right }] : [word];
  });
}
