import type { Choice } from '../choice.ts';
import { linkShare } from '../measure.ts';
import { holds, type Part, type Run, summing } from '../outline.ts';
import type { Survey } from '../survey.ts';

/** A heading goes with its section: it stays if the section does, and does not stay alone. */
export function headingsWithSections({ blocks, title }: Survey, choice: Choice): void {
  const kept = choice.tally();
  const size = summing(blocks, ({ measures }) => measures.size);
  for (const [heading, section] of sectionsOf(blocks)) {
    // A heading of the site, such as its name, may stand above the page's title.
    if (section.start === section.end || (title && holds(section, title))) continue;
    if (choice.has(section.start) || kept.share(section) > 0.5) choice.set(heading, true);
    else if (kept.size(section) === 0 && heading !== title && isLabel(heading, size(section)))
      choice.set(heading, false);
  }
}

/** A heading that is a link or a sentence, or that says more than its section, is content by itself. */
function isLabel({ measures }: Part, sectionSize: number): boolean {
  return linkShare(measures) < 0.5 && measures.prose === 0 && measures.size < sectionSize;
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
