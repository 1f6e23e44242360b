import { Choice } from './choice.ts';
import { cutoffFor } from './cutoff.ts';
import { type Discussion, findDiscussion } from './discussion.ts';
import { headingsWithSections } from './rules/headings.ts';
import { wholeStructures } from './rules/structures.ts';
import type { Survey } from './survey.ts';

/** Amends the model's choice, in place, where it breaks something that a reader takes as one. */
type Rule = (survey: Survey, choice: Choice) => void;

export const RULES: Rule[] = [wholeStructures, headingsWithSections];

/** Chooses the main content from the chance that each block has. The comments under an article are not part of it. */
export function chooseContent(survey: Survey, chances: Float32Array): { choice: Choice; comments?: Discussion } {
  const cutoff = cutoffFor(survey.blocks, chances);
  const choice = new Choice(survey.blocks, ({ start }) => (chances[start] ?? 0) >= cutoff);
  const discussion = findDiscussion(survey, choice);
  const kept = choice.tally();
  if (discussion?.isThread)
    for (const part of discussion.parts)
      if (kept.size(part) * 2 < part.measures.prose || kept.size(part) === 0) choice.set(part, true);
  for (const rule of RULES) rule(survey, choice);
  if (!discussion || discussion.isThread) return { choice };
  for (const part of discussion.parts) choice.set(part, false);
  return { choice, comments: discussion };
}
