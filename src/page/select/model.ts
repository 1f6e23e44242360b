import { describeContext } from './context.ts';
import { describeBlocks } from './features.ts';
import { type ForestData, forestOf } from './forest.ts';
import type { Survey } from './survey.ts';
import { type LexiconData, lexiconOf } from './terms.ts';

/** What training learns, as it is stored. */
export interface ModelData {
  names: LexiconData;
  words: LexiconData;
  /** The first pass sees the page, and the second sees what the first made of it. */
  first: ForestData;
  second: ForestData;
}

/** Gives the chance that each block of a page is main content. */
export type Model = (survey: Survey) => Float32Array;

export function modelOf(data: ModelData): Model {
  const lexicons = { names: lexiconOf(data.names), words: lexiconOf(data.words) };
  const [first, second] = [forestOf(data.first), forestOf(data.second)];
  return (survey) => second(describeContext(survey, first(describeBlocks(survey, lexicons))));
}
