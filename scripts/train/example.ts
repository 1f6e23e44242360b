import type { Reading } from '../../src/clip/reading.ts';
import { outlineOf } from '../../src/page/select/outline.ts';
import { type Survey, surveyOf } from '../../src/page/select/survey.ts';
import type { SavedPage } from './corpus.ts';
import { disguise } from './disguise.ts';
import { lotOf } from './folds.ts';
import { type Label, labelBlocks } from './labels.ts';

export type Page = SavedPage & Pick<Reading, 'tree' | 'metadata'>;

/** A page to learn from. */
export interface Example {
  name: string;
  site: string;
  survey: Survey;
  /** The same blocks in markup that says nothing. Only some pages are seen that way too. */
  disguised: Survey | undefined;
  labels: Label[];
}

const DISGUISED_SHARE = 0.3;

/** The example that a page makes, if it shows its content. */
export function exampleOf({ name, site, truth, tree, metadata: { title } }: Page): Example | undefined {
  const outline = outlineOf(tree);
  const labels = outline && labelBlocks(outline.blocks, truth);
  if (!labels) return undefined;
  const plain = lotOf(`disguise ${name}`) < DISGUISED_SHARE ? outlineOf(disguise(tree, site)) : undefined;
  return { name, site, labels, survey: surveyOf(outline, title), disguised: plain && surveyOf(plain, title) };
}
