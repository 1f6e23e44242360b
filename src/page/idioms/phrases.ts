import { hasText, isTag } from '../../clip/inspect.ts';
import { text, type TreeElement, visit } from '../../clip/tree.ts';

/** Writes out what the browser draws by itself: the brackets that set a reading apart, quotation marks, tick boxes. */
export function phrases(root: TreeElement): void {
  visit(root, spellOut);
}

function spellOut(node: TreeElement): void {
  const { checked, role } = node.properties;
  if (node.tagName === 'rt' && hasText(node)) node.children = [text('('), ...node.children, text(')')];
  if (node.tagName === 'q' && hasText(node)) node.children = [text('“'), ...node.children, text('”')];
  if (checked !== undefined && (node.tagName === 'input' || /^(?:checkbox|radio|switch)$/.test(role ?? ''))) {
    node.tagName = 'span';
    node.children.unshift(text(checked ? ' [x] ' : ' [ ] '));
  }
  separateControls(node);
}

/** Two links or buttons in a row are two labels, even where no style sets them apart. */
function separateControls({ children }: TreeElement): void {
  for (let index = 1; index < children.length; index++) {
    const before = children[index - 1];
    const after = children[index];
    if (before?.type !== 'element' || after?.type !== 'element' || after.block) continue;
    if (!isTag(before, 'a', 'button', 'label') || !isTag(after, 'a', 'button', 'label')) continue;
    if (after.tagName !== 'a' || before.properties.href !== after.properties.href) after.children.unshift(text(' '));
  }
}
