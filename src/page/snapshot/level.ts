import type { TreeElement } from '../../clip/tree.ts';
import type { View } from './view.ts';

/** An element that the walk is inside. */
export interface Level {
  outer: Level | undefined;
  view: View;
  /** Where its content goes: its own copy, or an ancestor's if it was flattened. */
  copy: TreeElement;
  block: boolean;
  /** The child to visit next. */
  next: Node | null;
  /** What is assigned to a slot, or an editor's lines, last first. Other elements' children are found as siblings. */
  assigned: Node[] | undefined;
  depth: number;
  inCode: boolean;
  struck: boolean;
  selected: boolean;
  /** The view for all but the summary of a closed `details`, or false if it cannot be opened. No style tells of it. */
  closedDetails: View | false | undefined;
}
