import { text, type TreeNode } from '../clip/tree.ts';

/** Unicode keeps these two code points for a program's internal use. */
const STAND_IN = /\ufdd0(\d+)\ufdd1/;

/** Carries through anydoc the nodes that its model has no place for, each as a short text in the node's place. */
export class StandIns {
  readonly #nodes: TreeNode[] = [];

  /** The text that stands for `node`. */
  add(node: TreeNode): string {
    return `\ufdd0${this.#nodes.push(node) - 1}\ufdd1`;
  }

  /** A text from anydoc, with the nodes back in their places. */
  restore(value: string): TreeNode[] {
    return value.split(STAND_IN).flatMap((piece, index) => {
      if (index % 2 === 1) return this.#nodes[Number(piece)] ?? [];
      return piece ? text(piece) : [];
    });
  }
}
