import { concealed, element, type TreeElement, type TreeNode, type TreeText, text } from '../../clip/tree.ts';
import { boxOf } from './box.ts';
import { isText } from './flat-tree.ts';
import { letteringOf, whiteSpaceOf } from './lettering.ts';
import type { Selected } from './selection.ts';
import { sightOf } from './sight.ts';
import type { View } from './view.ts';

/** A piece of text that has its place in the copy, and is judged once all that the page paints is known. */
export interface Run {
  source: Text | Element;
  node: TreeText;
  parent: TreeElement;
  index: number;
  view: View;
  /** The text before it in the same line, if no space lies between them. */
  touches: Run | undefined;
}

/** White space as the browser lays it out, so that any line feed left over is a real break. */
export function collapse(value: string, whiteSpace: string): string {
  if (whiteSpace === 'collapse') return value.replaceAll(/[\t\n\f\r ]{2,}|[\t\n\f\r]/g, ' ');
  return whiteSpace === 'preserve-breaks' ? value.replaceAll(/[\t ]+/g, ' ') : value;
}

/** Marks a run as visible, unseen or concealed, and splits it where only a part shows or is selected. */
export function settle(run: Run, selected: Selected | undefined): void {
  const { source, node, parent, index, view } = run;
  const sight = sightOf(source, node.value, view);
  if (sight.kind === 'concealed') {
    parent.children[index] = { ...concealed(node.value, sight.reason), unselected: node.unselected };
    return;
  }
  if (sight.kind === 'unseen') node.unseen ??= sight.reason;
  const space = run.touches && isApart(run.touches, run) ? ' ' : '';
  const ends = selected?.ends.get(source);
  if ((!ends && sight.kind !== 'cut') || !isText(source)) {
    node.value = space + node.value;
    return;
  }

  const shown = sight.kind === 'cut' ? sight.offset : source.length;
  const { start, end } = ends ?? { start: 0, end: node.unselected ? 0 : shown };
  const slice = (from: number, to: number): string =>
    collapse(source.data.slice(from, Math.min(to, shown)), whiteSpaceOf(view));
  const pieces: TreeNode[] = [
    { ...text(space + slice(0, start), node.unseen), ...(start > 0 && { unselected: true }) },
    text(slice(start, end), node.unseen),
    { ...text(slice(end, shown), node.unseen), unselected: true },
  ];
  const rest = source.data.slice(shown).trim();
  if (rest) pieces.push(concealed(rest, 'clipped'));
  parent.children[index] = element('span', pieces);
}

/** Whether two runs with no space between them are drawn apart, by a margin or by being boxes on different lines. */
function isApart(before: Run, after: Run): boolean {
  const first = before.source;
  const second = after.source;
  if (!isText(first) || !isText(second) || !after.view.laidOut || after.view.frame !== before.view.frame) return false;
  // Punctuation clings to its word, and so does a plural ending to padded code.
  if (/^[.,;:!?)\]'’”%、。，）]/.test(after.node.value) || /[([“‘$€£（]$/.test(before.node.value)) return false;
  if (before.parent.tagName === 'code' && /^(?:s|ed|ing)\b/.test(after.node.value)) return false;
  const isDropCap =
    before.node.value.trim().length <= 2 &&
    /^(?:\p{Ll}|\p{Lu}{2})/u.test(after.node.value) &&
    before.view.style.float !== 'none';
  if (
    isDropCap ||
    /^(?:sup|sub|rt|ruby|mark)$/.test(after.parent.tagName) ||
    /^(?:rt|mark)$/.test(before.parent.tagName)
  )
    return false;

  const { range } = after.view.frame;
  range.setStart(first, first.length - 1);
  range.setEnd(first, first.length);
  const last = boxOf(range);
  range.setStart(second, 0);
  range.setEnd(second, 1);
  const next = boxOf(range);
  if (next.top >= last.bottom - 2 || next.bottom <= last.top + 2)
    return before.view.display !== 'inline' || after.view.display !== 'inline';
  const gap = Math.max(next.left - last.right, last.left - next.right);
  return gap >= letteringOf(after.view).size * 0.15;
}
