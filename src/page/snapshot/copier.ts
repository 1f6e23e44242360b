import { concealed, element as make, text, type TreeNode, type UnseenReason } from '../../clip/tree.ts';
import { whiteSpaceOf } from './lettering.ts';
import type { Level } from './level.ts';
import { collapse, type Run, settle } from './runs.ts';
import type { Selected } from './selection.ts';

const BLANK = /^[\t\n\f\r ]*$/;

/** Adds nodes and text to the copy, with their selection marks, and keeps the runs of text to be judged. */
export class Copier {
  readonly #selected: Selected | undefined;
  readonly #runs: Run[] = [];
  #lastRun: Run | undefined;

  constructor(selected: Selected | undefined) {
    this.#selected = selected;
  }

  append(node: TreeNode, level: Level, source: Node, parent = level.copy): void {
    parent.children.push(node);
    if (!this.#selected) return;
    if (!level.selected && !this.#selected.whole.has(source) && !this.#selected.partly.has(source))
      node.unselected = true;
    // What is selected may be slotted into elements that the selection itself does not pass through.
    else if (level.copy.unselected)
      for (let outer: Level | undefined = level; outer; outer = outer.outer) delete outer.copy.unselected;
  }

  /** The next text does not touch the last. */
  breakRun(): void {
    this.#lastRun = undefined;
  }

  addText(source: Text, level: Level): void {
    const { data } = source;
    const isBlank = BLANK.test(data);
    if (isBlank && !level.inCode) {
      // White space at the start of a block, or after one, is not drawn. Half of all text nodes are such.
      const last = level.copy.children.at(-1);
      if (last ? last.type === 'element' && last.block : level.block) return;
    }
    const value = collapse(data, whiteSpaceOf(level.view));
    if (isBlank || !value.trim()) {
      if (value) this.breakRun();
      this.append(text(value), level, source);
    } else if (level.closedDetails === false) {
      this.append(concealed(value, 'not-rendered'), level, source);
    } else {
      this.addRun(source, value, level.closedDetails ? { ...level, view: level.closedDetails } : level);
    }
  }

  addRun(source: Text | Element, value: string, level: Level, unseen?: UnseenReason): void {
    const node = text(value, unseen);
    const last = this.#lastRun;
    const touches =
      !level.inCode && last && !last.node.value.endsWith(' ') && !value.startsWith(' ') ? last : undefined;
    let parent = level.copy;
    if (level.struck) parent.children.push((parent = make('del')));
    this.#lastRun = { source, node, parent, index: parent.children.length, view: level.view, touches };
    this.#runs.push(this.#lastRun);
    this.append(node, level, source, parent);
  }

  /** Judges every run, now that all that the page paints is known. */
  settle(): void {
    for (const run of this.#runs) settle(run, this.#selected);
  }
}
