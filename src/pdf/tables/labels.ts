import type { Box } from '../geometry.ts';
import { onSameLine, paintedInTurn, textOfFragment, type Fragment } from '../layout/fragments.ts';
import { countOf } from '../sequences.ts';
import { textRowsOf, type TextIn } from './text-rows.ts';

const hasWords = (text: Fragment): boolean => /\p{L}{3}/u.test(textOfFragment(text));

/** Accounts and tax forms rule only their figures. Taken as a table, those would be parted from their labels. */
export function hasLabelsOutside(box: Box, textIn: TextIn): boolean {
  const rows = textRowsOf(textIn(box));
  const labels = textIn({ ...box, left: 0, right: box.left }).filter(hasWords);
  const labelled = countOf(
    rows,
    ({ fragments: [first] }) =>
      first !== undefined &&
      !hasWords(first) &&
      labels.some((label) => onSameLine(label, first) && paintedInTurn(label, first)),
  );
  return 2 * labelled > rows.length;
}
