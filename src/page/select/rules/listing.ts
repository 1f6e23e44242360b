import type { Choice } from '../choice.ts';
import { MARGINS } from '../landmarks.ts';
import { sizeOf, type Part } from '../outline.ts';
import type { Survey } from '../survey.ts';

const MIN_ENTRIES = 10;
/** An entry has more to say than an item of a menu. */
const MIN_ENTRY_SIZE = 40;
/** With more text than this between the title and the entries, they are suggestions at the end of something else. */
const MAX_INTRODUCTION_SIZE = 600;

/** The entries that follow the title are what a listing is for, though the model prefers a shop's essay under them. */
export function leadingListing({ root, parts, title, kin, landmarks }: Survey, choice: Choice): void {
  if (!title) return;
  const kept = choice.tally();
  const isEntry = (part: Part): boolean => {
    const { size, links, images, prices } = part.measures;
    const isCard = part.children.length > 0 && size >= MIN_ENTRY_SIZE && links > 0 && images + prices > 0;
    return isCard && part.start >= title.end && !(landmarks(part) & MARGINS);
  };
  const sets = [...Map.groupBy(parts.filter(isEntry), (part) => `${part.parent?.index} ${kin(part)}`).values()];
  const [entries = []] = sets.filter(({ length }) => length >= MIN_ENTRIES).toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const introduction = { start: title.end, end: entries[0]?.start ?? root.end };
  const keptOfEntries = entries.reduce((sum, entry) => sum + kept.size(entry), 0);
  const isMissed = keptOfEntries * 2 < sizeOf(entries) && sizeOf(entries) * 2 >= kept.size(root);
  if (!isMissed || kept.size(introduction) > MAX_INTRODUCTION_SIZE) return;
  for (const entry of entries) choice.set(entry, true);
}
