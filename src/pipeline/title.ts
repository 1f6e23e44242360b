import { hasText, lettersOf, shortText } from '../clip/inspect.ts';
import { element, find, findAll, isHeading, text, type TreeElement } from '../clip/tree.ts';

/** How far into the copy a line that repeats the title is taken for the title. */
const OPENING_BLOCKS = 4;

/** Makes the title a heading of the cut tree, once. */
export function headWithTitle(tree: TreeElement, title: string): void {
  const letters = lettersOf(title);
  const isTitle = (node: TreeElement): boolean => lettersOf(shortText(node, title.length + 20) ?? '') === letters;
  const opening: TreeElement[] = [];
  find(tree, (node) => {
    const isLine = node.block && !node.children.some((child) => child.type === 'element' && child.block);
    return (isLine || isHeading(node)) && hasText(node) && opening.push(node) === OPENING_BLOCKS;
  });

  const repeats = letters ? opening.filter((node) => /^(?:h\d|p|div)$/.test(node.tagName) && isTitle(node)) : [];
  const heading = repeats.find(isHeading) ?? findAll(tree, isHeading).find(isTitle);
  for (const repeat of repeats)
    if (repeat !== heading && !(heading && find(heading, (inner) => inner === repeat))) repeat.children = [];
  if (!heading && !opening.some((node) => node.tagName === 'h1' && hasText(node)))
    tree.children.unshift(element('h1', [text(title)]));
}
