import { hasText } from '../../clip/inspect.ts';
import { findAll, type TreeElement } from '../../clip/tree.ts';

/** A short alt text with a figure in it is mostly a rating, which the link's own words do not give. */
const RATING = /^(?=.*\d).{1,30}$/;

/** A picture that leads where some words also lead, as that of a card does, only illustrates those words. */
export function thumbnails(root: TreeElement): void {
  const links = findAll(root, ({ properties }) => properties.href !== undefined);
  const named = new Set(links.filter(hasText).map(({ properties }) => properties.href));
  for (const link of links) {
    if (!named.has(link.properties.href)) continue;
    for (const { properties } of findAll(link, ({ tagName }) => tagName === 'img')) {
      if (properties.alt && !RATING.test(properties.alt)) properties.decorative = true;
    }
  }
}
