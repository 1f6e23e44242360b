import type { Choice, Tally } from '../choice.ts';
import { inherit, type Part, sizeOf } from '../outline.ts';
import type { Survey } from '../survey.ts';

const MIN_ITEMS = 8;
/** The share of a field, such as the price, that must be kept across a set for all its items to keep that field. */
const MIN_SHARE_OF_FIELD = 0.6;
/** The share of a set of cards that must be kept for the rest to be taken for details of the same things. */
const MIN_SHARE_OF_CARDS = 0.8;
const MAX_CARD_SIZE = 250;

/** Cards, rows or posts of one template are treated alike, since a set with holes would pass for the whole. */
export function evenSets(survey: Survey, choice: Choice): void {
  const { parts, kin } = survey;
  const kept = choice.tally();
  const families = Map.groupBy(parts, kin);
  const isItem = (part: Part): boolean =>
    part.children.length > 0 && (families.get(kin(part))?.length ?? 0) >= MIN_ITEMS;
  const isInSet = inherit(survey, false, (part, outer) => outer || isItem(part));

  for (const family of families.values()) {
    const [first] = family;
    if (!first || family.length < MIN_ITEMS || !isInSet(first)) continue;
    const fields = family.filter(({ children }) => children.length === 0);
    const items = family.filter(({ children }) => children.length > 0);
    const areCards = sizeOf(items) <= items.length * MAX_CARD_SIZE;
    if (keptShare(fields, kept) >= MIN_SHARE_OF_FIELD) for (const field of fields) choice.set(field, true);
    if (areCards && keptShare(items, kept) >= MIN_SHARE_OF_CARDS) for (const item of items) choice.set(item, true);
  }
}

function keptShare(parts: readonly Part[], kept: Tally): number {
  return parts.reduce((sum, part) => sum + kept.size(part), 0) / (sizeOf(parts) || 1);
}
