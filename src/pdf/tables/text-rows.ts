import { boundsOf, type Box } from '../geometry.ts';
import { onSameLine, type Fragment } from '../layout/fragments.ts';
import { runsOf } from '../sequences.ts';

/** Fragments on one line, from left to right. */
export interface TextRow extends Box {
  fragments: Fragment[];
  size: number;
}

/** The text in a box that is in no table yet. */
export type TextIn = (box: Box) => Fragment[];

export function textRowsOf(fragments: Fragment[]): TextRow[] {
  const downwards = fragments.toSorted((a, b) => a.baseline - b.baseline);
  return runsOf(downwards, (_, fragment, [first]) => onSameLine(first, fragment)).map(toTextRow);
}

function toTextRow(fragments: Fragment[]): TextRow {
  const size = fragments[0]?.size ?? 0;
  return { ...boundsOf(fragments), fragments: fragments.toSorted((a, b) => a.left - b.left), size };
}
