import { hasText, isTag, lettersOf, shortText } from '../../clip/inspect.ts';
import { type ConcealedText, text, type TreeElement, type TreeNode, visit } from '../../clip/tree.ts';
import { erase } from './edit.ts';

const MAX_LABEL_LENGTH = 60;
const MAX_LABEL_WORDS = 8;

/** Text for screen readers is useful where it names an icon, or spells out what is drawn in pieces beside it. */
export function labels(root: TreeElement): void {
  visit(root, revealLabels);
}

function revealLabels(parent: TreeElement): void {
  if (parent.children.length > 12 || !parent.children.some(labelIn)) return;
  for (const [index, child] of parent.children.entries()) {
    const label = labelIn(child);
    if (!label) continue;
    const others = parent.children.filter((other) => other !== child);
    const twin = others.find((other) => isTwin(other, label));
    if (twin?.type === 'element') {
      // It says what the reader sees, as "$19.99" does for a large "19" and a small "99".
      parent.children[index] = { ...text(label.value), unselected: label.unselected };
      erase(twin);
    } else if (namesIcon(parent, others)) {
      parent.children[index] = { ...text(` ${label.value} `, 'label'), unselected: label.unselected };
    }
  }
}

/** The text of an element that holds one short passage, clipped or moved out of sight. */
function labelIn(node: TreeNode): ConcealedText | undefined {
  if (node.type !== 'element' || node.children.length !== 1) return undefined;
  const only = node.children[0];
  if (only?.type !== 'concealed' || (only.reason !== 'clipped' && only.reason !== 'off-page')) return undefined;
  const isShort = only.value.length <= MAX_LABEL_LENGTH && only.value.trim().split(' ').length <= MAX_LABEL_WORDS;
  return isShort && !isTag(node, 'td', 'th', 'li') ? only : undefined;
}

function isTwin(node: TreeNode, label: ConcealedText): boolean {
  if (node.type !== 'element' || !node.properties.ariaHidden) return false;
  return lettersOf(shortText(node, MAX_LABEL_LENGTH) ?? '') === (lettersOf(label.value) || undefined);
}

function namesIcon(parent: TreeElement, others: readonly TreeNode[]): boolean {
  const isIcon = (node: TreeNode): boolean =>
    node.type === 'element' &&
    (isTag(node, 'svg', 'img') || node.properties.ariaHidden === true) &&
    lettersOf(shortText(node, 12) ?? 'long') === '';
  return others.some(isIcon) || (isTag(parent, 'a', 'button', 'td', 'th') && !others.some(hasText));
}
