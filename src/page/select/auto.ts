import { Choice } from './choice.ts';
import { cutoffFor } from './cutoff.ts';
import { type Discussion, findDiscussion } from './discussion.ts';
import { headingsWithSections } from './rules/headings.ts';
import { leadingListing } from './rules/listing.ts';
import { unbrokenText } from './rules/running-text.ts';
import { evenSets } from './rules/sets.ts';
import { sparsePage } from './rules/sparse-page.ts';
import { wholeStructures } from './rules/structures.ts';
import { dataTables } from './rules/tables.ts';
import { everyTurn } from './rules/turns.ts';
import type { Survey } from './survey.ts';

/** Amends the model's choice, in place, where it would break something that a reader takes as one. */
type Rule = (survey: Survey, choice: Choice) => void;

/** In order: those that add text, and then those that round the choice off to whole structures. */
const RULES: readonly Rule[] = [
  sparsePage,
  leadingListing,
  dataTables,
  evenSets,
  everyTurn,
  unbrokenText,
  wholeStructures,
  headingsWithSections,
];

/** Chooses the main content, given the chance of each block. The comments under an article are set apart from it. */
export function chooseContent(survey: Survey, chances: Float32Array): { choice: Choice; comments?: Discussion } {
  const cutoff = cutoffFor(survey.blocks, chances);
  const choice = new Choice(survey.blocks, ({ start }) => (chances[start] ?? 0) >= cutoff);
  const discussion = findDiscussion(survey, choice);
  const comments = discussion?.isThread ? undefined : discussion;
  if (discussion?.isThread) keepReplies(discussion, choice);
  for (const rule of RULES) rule(survey, choice);
  for (const part of comments?.parts ?? []) choice.set(part, false);
  return { choice, comments };
}

/** Where the model has found the replies, its choice stands, since it trims them of signatures and counters. */
function keepReplies({ parts }: Discussion, choice: Choice): void {
  const kept = choice.tally();
  for (const part of parts) if (kept.size(part) <= part.measures.prose / 2) choice.set(part, true);
}
