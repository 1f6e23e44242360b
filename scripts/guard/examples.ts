import { blankCitations } from '../../src/guard/detect/citations.ts';
import { unmask } from '../../src/guard/detect/disguises/unmask.ts';
import { fold } from '../../src/guard/detect/language/fold.ts';
import { parse } from '../../src/guard/detect/language/parse.ts';
import { MESSAGE_SENTENCES } from '../../src/guard/detect/messages.ts';
import { conceptFeatures, addCueFeatures, addWordFeatures } from '../../src/guard/detect/model/features.ts';
import { sentencesOf } from '../../src/guard/detect/split.ts';
import type { Labelled } from './labelled.ts';

/** A message: for each of its sentences, the indices of its known features. */
export type Example = Uint16Array[];

export interface Examples {
  /** The hashes of the known features. */
  features: number[];
  /** Those of them that stand for words, and those that stand for one concept. */
  words: ReadonlySet<number>;
  concepts: ReadonlySet<number>;
  injections: Example[];
  lookAlikes: Example[];
  /** The messages of real pages. */
  ordinary: Example[];
}

/** A feature of a single sentence can only be learnt by heart. */
const FEWEST_USES = 2;

function sentencesIn(passage: string): string[] {
  const text = blankCitations(passage);
  return Array.from(sentencesOf(text), ({ start, end }) => fold(unmask(text.slice(start, end))));
}

function distinctFeatures(sentence: string): number[] {
  const features = new Set<number>();
  addWordFeatures(sentence, features);
  addCueFeatures(parse(sentence), features);
  return [...features];
}

/** Every run of sentences that the detector would judge. */
function runsOf(sentences: Example): Example[] {
  return sentences.flatMap((_, start) =>
    sentences.slice(start, start + MESSAGE_SENTENCES).map((_last, i) => sentences.slice(start, start + i + 1)),
  );
}

/** Only the labelled sentences choose the features, so the model holds no words of the real pages. */
export function examplesOf({ injections, innocents }: Labelled, passages: Iterable<string>): Examples {
  const written = [...injections, ...innocents].flatMap(sentencesIn);
  const uses = Map.groupBy(written.flatMap(distinctFeatures), (feature) => feature);
  const features = [...uses].filter(([, { length }]) => length >= FEWEST_USES).map(([feature]) => feature);
  const indices = new Map(features.map((feature, index) => [feature, index]));
  const exampleOf = (passage: string): Example =>
    sentencesIn(passage).map((sentence) =>
      Uint16Array.from(
        distinctFeatures(sentence)
          .map((feature) => indices.get(feature))
          .filter((index) => index !== undefined),
      ),
    );
  const words = new Set<number>();
  for (const sentence of written) addWordFeatures(sentence, words);
  return {
    features,
    words,
    concepts: new Set(written.flatMap((sentence) => conceptFeatures(parse(sentence)))),
    injections: injections.map(exampleOf),
    lookAlikes: innocents.map(exampleOf).flatMap(runsOf),
    ordinary: Array.from(passages, exampleOf).flatMap(runsOf),
  };
}
