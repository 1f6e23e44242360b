import type { CountTokens } from '../clip/output.ts';
import { blocksOf } from './blocks.ts';
import { fieldLines } from './front-matter.ts';
import type { Notices } from './notices.ts';
import { Splitter } from './split.ts';

/** Each part is one more paste for the user, so parts are nearly full. */
const FILL = 0.9;

/**
 * A Markdown copy as messages of at most `budget` tokens, each with its number and the notices. A copy that fits in one
 * is returned as it is. Throws a RangeError if the number and the notices alone use up the budget.
 */
export function splitIntoParts(text: string, notices: Notices, budget: number, count: CountTokens): string[] {
  if (count(text) <= budget) return [text];
  const labelOf = (part: number, total: number): string =>
    `${`[part ${part} of ${total}]\n${fieldLines(notices)}`.trimEnd()}\n\n`;
  // There are never more parts than characters, and a number with fewer digits never has more tokens.
  const label = labelOf(text.length, text.length);
  const pieces = new Splitter(text, { budget, count, label, fill: FILL }).split(blocksOf(text));
  return pieces.map((piece, index) => labelOf(index + 1, pieces.length) + piece.text);
}
