import type { Choice } from '../choice.ts';
import { Landmark, MARGINS } from '../landmarks.ts';
import { holds, type Part } from '../outline.ts';
import type { Survey } from '../survey.ts';

/** About 200 words of English. Clutter in so little text costs next to nothing. */
const MAX_SHORT_SIZE = 1000;
/** With less than this, the model has found a caption and missed what it is the caption of. */
const MIN_FOUND_SIZE = 400;

/** A notice, a form or a dashboard gives the model too little to go by, so all of its main region is kept. */
export function sparsePage(survey: Survey, choice: Choice): void {
  const { root, parts, blocks, landmarks } = survey;
  const kept = choice.tally();
  const isAroundChoice = (part: Part): boolean =>
    kept.size(part) === kept.size(root) && holds(part, survey.title ?? part);
  const main = parts.find((part) => landmarks(part) & Landmark.main);
  const region = main ?? parts.findLast(isAroundChoice) ?? root;
  const isShort = region.measures.size <= MAX_SHORT_SIZE && (main !== undefined || region !== root);
  if (!isShort && !(main && kept.size(root) < MIN_FOUND_SIZE)) return;

  const margins = MARGINS & ~landmarks(region);
  for (const block of blocks.slice(region.start, region.end)) {
    if (!(landmarks(block) & margins)) choice.set(block, true);
  }
}
