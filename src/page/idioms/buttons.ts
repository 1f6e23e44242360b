import { hasText, isTag, shortText } from '../../clip/inspect.ts';
import { find, isHeading, type TreeElement } from '../../clip/tree.ts';

/** Actions even in a heading. */
const ACTION = /^(?:copy(?: \w+)?|share|edit)$/i;
const MAX_ACTION_LENGTH = 50;

/** A button that is a title, a card or a word of a sentence becomes text. The rest are actions, which only the whole page keeps. */
export function buttons(root: TreeElement): void {
  sortButtons(root, false);
}

function sortButtons(root: TreeElement, inTitle: boolean): void {
  let isSentence: boolean | undefined;
  for (const node of root.children) {
    if (node.type !== 'element') continue;
    if (node.tagName === 'button' && !(isHeading(root) && ACTION.test(shortText(node, 12) ?? ''))) {
      isSentence ??= root.children.some((child) => child.type === 'text' && /\p{L}{2}/u.test(child.value));
      const label = shortText(node, MAX_ACTION_LENGTH);
      const isTitle = label === undefined || /[?？]$/.test(label) || (node.properties.toggle && opensText(root));
      if (isTitle && node.properties.toggle && !inTitle && !find(node, isHeading)) node.tagName = 'strong';
      else if (isTitle || inTitle || isSentence || find(node, isHeading)) node.tagName = 'span';
    }
    sortButtons(
      node,
      isHeading(node) || isTag(node, 'dt', 'th', 'summary') || (inTitle && root.children.filter(hasText).length === 1),
    );
  }
}

/** Whether a toggle stands beside a passage, as the title of an accordion does and the button of a menu does not. */
function opensText(parent: TreeElement): boolean {
  return parent.children.length <= 40 && find(parent, (node) => node.tagName === 'p' && hasText(node)) !== undefined;
}
