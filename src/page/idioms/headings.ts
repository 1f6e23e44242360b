import { hasClass, isTag, lettersOf, shortText } from '../../clip/inspect.ts';
import { childElements, element, find, isHeading, type TreeElement, visit } from '../../clip/tree.ts';
import { erase, wrapContent } from './edit.ts';

const PERMALINK_CLASS = /headerlink|permalink|hash-?link|(?:^|[\s_-])anchor(?:$|[\s_-])/i;
const PERMALINK_LABEL = /^(?:perma(?:nent )?link|(?:direct |copy )?link to|section titled|anchor)/i;

/** Headings without their permalinks and edit links, and the titles of cards and disclosures. */
export function headings(root: TreeElement): void {
  visit(root, tidyHeading);
}

function tidyHeading(node: TreeElement, parent: TreeElement): void {
  if (isPermalink(node, parent) || hasClass(node, /edit-?section/)) return erase(node);
  if (isHeading(node) && parent.children.length <= 5) {
    for (const beside of [...childElements(parent), ...childElements(node)]) {
      if (!isHeading(beside) && /^\[ ?edit(?: source)? ?\]$/i.test(shortText(beside, 16) ?? '')) erase(beside);
    }
  }
  if (node.tagName === 'a' && node.properties.href) moveLinkToTitle(node);
  if (isTag(node, 'summary', 'legend') && !find(node, isHeading)) wrapContent(node, 'strong');
}

function isPermalink(node: TreeElement, parent: TreeElement): boolean {
  if (node.tagName !== 'a') return false;
  const isNamed = hasClass(node, PERMALINK_CLASS);
  if (!isNamed && (node.properties.target === undefined || !(isHeading(parent) || parent.tagName === 'dt')))
    return false;
  const label = shortText(node, 100);
  if (
    label === undefined ||
    (label === '' && find(node, ({ properties }) => properties.src !== undefined) && !isHeading(parent))
  )
    return false;
  return (lettersOf(label) === '' || PERMALINK_LABEL.test(label)) && node.properties.anchor === undefined
    ? true
    : /^[¶#§]$/.test(label);
}

/** A link around a whole card is written once, on its title. */
function moveLinkToTitle(link: TreeElement): void {
  const title = find(link, isHeading);
  if (!title) return;
  title.children = [element('a', title.children, { href: link.properties.href })];
  delete link.properties.href;
}
