import { hasClass, hasText, isTag } from '../../clip/inspect.ts';
import { element, find, type TreeElement } from '../../clip/tree.ts';

const REPLY_CLASS = /(?:^|\s)(?:[a-z]+-)?(?:comment|reply|comtr)(?:-item|-?thread)?(?:\s|$)/i;
const MAX_LEVEL = 12;

/** Whether an element is one comment or reply. */
export function isReply(node: TreeElement): boolean {
  const isNamed =
    hasClass(node, REPLY_CLASS) || node.tagName.endsWith('-comment') || node.properties.itemprop === 'comment';
  return isNamed && !isTag(node, 'a', 'span', 'code', 'pre', 'td', 'tr', 'table', 'button', 'form');
}

/** Shows which comment answers which, as nested quotations, whether the page nests replies or only indents them. */
export function replies(root: TreeElement): void {
  nest(root, undefined);
}

function kindOf({ tagName, properties }: TreeElement): string {
  return `${tagName} ${REPLY_CLASS.exec(properties.className ?? '')?.[0].trim()}`;
}

function nest(parent: TreeElement, outer: { kind: string; speaks: boolean } | undefined): void {
  for (let index = 0; index < parent.children.length; index++) {
    const node = parent.children[index];
    if (node?.type !== 'element') continue;
    if (!isReply(node) || (outer && outer.kind !== kindOf(node))) {
      nest(node, outer);
      // A wrapper that is named like the comment inside it has said nothing before that comment.
      if (outer && !outer.speaks) outer.speaks = hasText(node);
      continue;
    }
    nest(node, { kind: kindOf(node), speaks: false });
    const declared =
      node.properties.level ??
      find(node, ({ properties }) => properties.level !== undefined && properties.role !== 'heading')?.properties.level;
    const levels = outer
      ? Number(outer.speaks)
      : Math.min(declared ?? 0, MAX_LEVEL) - Number(declared !== undefined && node.properties.role === 'treeitem');
    // A list shows its own nesting.
    if (node.tagName === 'li') continue;
    let quoted = node;
    for (let level = 0; level < levels; level++) quoted = element('blockquote', [quoted]);
    parent.children[index] = quoted;
  }
}
