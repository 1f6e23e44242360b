import { isTag, shortText } from '../../clip/inspect.ts';
import { find, text, type TreeElement } from '../../clip/tree.ts';
import { isCode } from './code-gutter.ts';

const MAX_SCRIPT_LENGTH = 20;

/** Code is plain text, so its superscripts and subscripts are spelled as programmers spell them: 2^31, x_i. */
export function codeScripts(root: TreeElement): void {
  spell(root, false);
}

function spell(parent: TreeElement, inCode: boolean): void {
  for (const node of parent.children) {
    if (node.type !== 'element') continue;
    spell(node, inCode || node.tagName === 'code' || isCode(node));
    const value = inCode && isTag(node, 'sup', 'sub') && shortText(node, MAX_SCRIPT_LENGTH);
    // A link or a sign up there is a mark that leads to a remark.
    if (!value || !/^[-−+]?[\p{L}\p{N}]/u.test(value) || find(node, ({ tagName }) => tagName === 'a')) continue;
    const sign = node.tagName === 'sup' ? '^' : '_';
    const isOneTerm = /^[-−+]?[\p{L}\p{N}]+$/u.test(value);
    node.children = isOneTerm ? [text(sign), ...node.children] : [text(`${sign}(`), ...node.children, text(')')];
    node.tagName = 'span';
  }
}
