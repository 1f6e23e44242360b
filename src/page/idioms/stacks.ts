import { childElements, type TreeElement, visit } from '../../clip/tree.ts';

/** With fewer items, a reversed stack is a card that draws its picture above its title. */
const MIN_ITEMS = 3;

/** Chats list their newest message first and draw the list from the bottom up. The copy follows what is drawn. */
export function stacks(root: TreeElement): void {
  visit(root, turnOver);
}

function turnOver(node: TreeElement): void {
  if (node.properties.upturned && childElements(node).length >= MIN_ITEMS) node.children.reverse();
}
