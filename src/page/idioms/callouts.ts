import { hasClass, hasText, isTag, shortText } from '../../clip/inspect.ts';
import { find, isHeading, type TreeElement, visit } from '../../clip/tree.ts';
import { wrapContent } from './edit.ts';

const CALLOUT_CLASS =
  /(?:^|\s)(?:(?:theme-)?admonition(?:block)?|[\w-]*callout(?:-card)?|(?:markdown-)?alert|notecard|custom-block|starlight-aside|note|tip|warning|caution|important|danger)(?:\s|$)/i;
const TITLE_CLASS = /title|heading|header|label/i;
const MAX_CALLOUT_LENGTH = 4000;

/** A note or a warning that is set apart from the text becomes a quotation, with its title in bold. */
export function callouts(root: TreeElement): void {
  visit(root, quoteCallout);
}

function quoteCallout(node: TreeElement): boolean {
  if (node.tagName === 'blockquote') return false;
  if (!node.block || !isTag(node, 'div', 'aside', 'section', 'p')) return true;
  if (node.properties.role !== 'note' && !hasClass(node, CALLOUT_CLASS)) return true;
  if (!shortText(node, MAX_CALLOUT_LENGTH) || find(node, ({ tagName }) => tagName === 'h1')) return true;
  node.tagName = 'blockquote';
  const first = node.children.find(hasText);
  const isTitle = first?.type === 'element' && hasClass(first, TITLE_CLASS) && shortText(first, 80);
  if (isTitle && !isHeading(first) && !find(first, isHeading)) wrapContent(first, 'strong');
  return false;
}
