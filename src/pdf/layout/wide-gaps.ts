import type { BoxIndex } from '../box-index.ts';
import type { Box } from '../geometry.ts';
import { lastOf } from '../sequences.ts';
import { isProse, joinNeighbours, onSameLine, paintedInTurn, textOfFragment, type Fragment } from './fragments.ts';
import { isMarker } from './wording.ts';

// Lengths are in ems.
const MAX_MARKER_GAP = 4;
const NARROWEST_GUTTER = 0.9;
const MAX_JUSTIFIED_SPACE = 4;
const NEIGHBOURING_LINES = 1.6;

/** The number of a line of a form, such as "8a", or the "b" under it. */
const FORM_LINE = /^(?:\d{1,2} ?)?[a-z]$/;

/** Such a number again, in the box where the line's amount goes. */
const LINE_BOX = /^\d{1,2}[a-z]$/;

/** Makes whole lines, by closing the wide gaps that are not gutters between columns. */
export function closeWideGaps(fragments: Fragment[], page: Box): Fragment[] {
  return joinNeighbours(fragments, page, page.right, shareLine);
}

function shareLine(left: Fragment, right: Fragment, index: BoxIndex<Fragment>): boolean {
  const size = Math.max(left.size, right.size);
  const gap = (right.left - left.right) / size;

  const around = index
    .near({ ...right, left: left.right, right: right.left + size }, NEIGHBOURING_LINES * size)
    .filter((other) => !onSameLine(other, right));
  const bridged = around.some((other) => other.left < left.right && other.right > right.left);
  const consecutive = areConsecutive(left, right);
  const text = textOfFragment(left);
  // An equation's number ends a line of one column. It does not start a line of the next.
  const startsItem = isMarker(text) && (consecutive || !/^\(\d+\)$/.test(text));
  const isLabel = startsItem || (consecutive && FORM_LINE.test(text)) || isFilledIn(left) || text.endsWith('. .');
  // A form's value is no use apart from its label.
  if ((isLabel && gap < MAX_MARKER_GAP) || isFilledIn(right)) return true;

  const hasBox = LINE_BOX.test(text) || LINE_BOX.test(textOfFragment(right));
  if (hasBox && paintedInTurn(left, right)) return true;

  const startsColumn = around.some(
    (other) => Math.abs(other.left - right.left) < 2 * size && other.left > left.right && isProse(other),
  );
  if (!consecutive) return !startsColumn && (bridged ? gap < NARROWEST_GUTTER : isPageNumber(left, right, index));
  if (bridged && gap < MAX_JUSTIFIED_SPACE) return true;
  if (left.words[0].ink.font.monospace && right.words[0].ink.font.monospace) return true;
  return !startsColumn && (gap < NARROWEST_GUTTER || !isProse(right) || left.words.length === 1);
}

function areConsecutive(left: Fragment, right: Fragment): boolean {
  return Math.abs(right.words[0].order - lastOf(left.words).order) <= 2;
}

const isFilledIn = ({ words }: Fragment): boolean => words[0].ink.marking.annotation === true;

/** As in a table of contents whose numbers are painted apart from its entries. */
function isPageNumber(entry: Fragment, number: Fragment, index: BoxIndex<Fragment>): boolean {
  const level = Math.abs(entry.baseline - number.baseline) < entry.size / 10;
  if (!level || !/^\d{1,4}$/.test(textOfFragment(number)) || !/\p{L}{3}/u.test(textOfFragment(entry))) return false;
  // A number that starts the text after it belongs to that, and not to a note in the margin.
  return !index
    .near({ ...number, right: number.right + MAX_MARKER_GAP * number.size })
    .some((next) => next.left > number.right && onSameLine(number, next) && areConsecutive(number, next));
}
