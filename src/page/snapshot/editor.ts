import type { Properties } from '../../clip/tree.ts';
import { boxOf } from './box.ts';

/** The lines of a Monaco editor, which are not preformatted: no-break spaces lay them out. */
export function holdsEditorLines({ className }: Properties): boolean {
  return className?.startsWith('view-lines') === true;
}

/** An editor reuses its elements as it scrolls, so only their places tell the order of the lines. */
export function linesFromLast(editor: Element): Element[] {
  return [...editor.children]
    .map((line) => ({ line, top: boxOf(line).top }))
    .toSorted((a, b) => b.top - a.top)
    .map(({ line }) => line);
}
