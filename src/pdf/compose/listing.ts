import { element, text, type TreeElement } from '../../clip/tree.ts';
import { boundsOf, widthOf } from '../geometry.ts';
import type { Line } from '../layout/blocks.ts';
import { medianOf, pairsOf } from '../sequences.ts';

/** A step between baselines of more than this many usual steps holds a blank line. */
const BLANK_LINE = 1.6;
/** The loosest that code is set, in ems. */
const MAX_LEADING = 1.5;
const MAX_INDENT = 120;

/** Lines of code, with the indents and blank lines that their positions show. */
export function listingOf(lines: Line[]): TreeElement {
  const { left } = boundsOf(lines);
  const pitch = medianOf(lines.map((line) => widthOf(line) / line.text.length)) || 1;
  const leading = medianOf(pairsOf(lines).map(([upper, lower]) => lower.baseline - upper.baseline)) ?? 0;
  const nodes = lines.map((line, index) => {
    const above = lines[index - 1];
    const step = Math.min(leading, MAX_LEADING * line.style.size);
    const breaks = above ? '\n'.repeat(line.baseline - above.baseline > BLANK_LINE * step ? 2 : 1) : '';
    const indent = ' '.repeat(Math.min(Math.round((line.left - left) / pitch), MAX_INDENT));
    return text(breaks + indent + line.text, line.spans.find((span) => span.unseen)?.unseen);
  });
  return element('pre', nodes);
}
