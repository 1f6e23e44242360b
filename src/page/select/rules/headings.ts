import type { Choice } from '../choice.ts';
import { linkShare } from '../measure.ts';
import { type Part, type Run, summing } from '../outline.ts';
import type { Survey } from '../survey.ts';

/** A heading goes with its section: it stays if the section does, and does not stay alone. */
export function headingsWithSections({ blocks, title }: Survey, choice: Choice): void {
  const kept = choice.tally();
  const size = summing(blocks, ({ measures }) => measures.size);
  for (const [heading, section] of sectionsOf(blocks)) {
    if (section.start === section.end) continue;
    const isFollowed = choice.has(section.start) && blocks[section.start] !== title;
    const isOwn = !title || title.start < section.start || title.start >= section.end;
    if (isFollowed || (isOwn && kept.share(section) > 0.5)) choice.set(heading, true);
    // A heading that is a link names an entry of a listing, and needs nothing under it.
    else if (
      kept.size(section) === 0 &&
      heading !== title &&
      size(section) > heading.measures.size &&
      linkShare(heading.measures) < 0.5
    ) {
      choice.set(heading, false);
    }
  }
}

/** A section ends at the next heading of its rank or above, and at the latest with the part that its text starts in. */
function sectionsOf(blocks: readonly Part[]): Map<Part, Run> {
  const sections = new Map<Part, Run>();
  const open: { rank: string; section: Run }[] = [];
  for (const block of blocks) {
    if (block.measures.headings === 0) continue;
    const rank = block.elements[0].tagName;
    for (let last = open.at(-1); last && last.rank >= rank; last = open.at(-1)) {
      last.section.end = Math.min(last.section.end, block.start);
      open.pop();
    }
    let holder = block.parent;
    while (holder?.end === block.end) holder = holder.parent;
    const section = { start: block.end, end: holder?.end ?? block.end };
    sections.set(block, section);
    open.push({ rank, section });
  }
  return sections;
}
