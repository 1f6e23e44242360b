import { hash } from 'node:crypto';
import { type TreeElement, visit } from '../../src/clip/tree.ts';

const SEMANTIC_TAG = /^(?:main|article|section|nav|aside|header|footer)$|-/;

/**
 * A copy of a page whose markup says nothing: plain `div`s with meaningless classes. Such pages are rare in WCXB, and
 * common among apps with generated classes and on sites that do not name theirs in English.
 */
export function disguise(tree: TreeElement, salt: string): TreeElement {
  const copy = structuredClone(tree);
  const scramble = (name: string): string => hash('md5', salt + name, 'base64url').replaceAll(/[^a-z]/g, '');
  visit(copy, (node) => {
    const { properties } = node;
    if (SEMANTIC_TAG.test(node.tagName)) node.tagName = 'div';
    // Numbers stay, since they tell the items of a set apart but not their kind.
    properties.className &&= properties.className.replaceAll(/[^\s\d]+/g, scramble);
    properties.anchor = properties.role = properties.itemprop = undefined;
  });
  return copy;
}
