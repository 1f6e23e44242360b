import type { Box } from '../geometry.ts';
import { joinNeighbours, textOfFragment, type Fragment } from './fragments.ts';

/** The width of a column of amounts, in ems. */
const MAX_GAP = 8;
/** The euro's sign is left out, since it as often follows its amount. */
const SIGN = /^[$£¥]$/;
const AMOUNT = /^(?:[-−(]?[\d.,]+ ?\)?|[-–—])$/;

const isSign = (fragment: Fragment): boolean => fragment.words.length === 1 && SIGN.test(fragment.words[0].text);

/** Accounts set a currency sign at the left of its column and the amount at the right, as if they were two cells. */
export function withSignsJoined(fragments: Fragment[], page: Box): Fragment[] {
  if (!fragments.some(isSign)) return fragments;
  return joinNeighbours(fragments, page, MAX_GAP, (left, right) => isSign(left) && AMOUNT.test(textOfFragment(right)));
}
