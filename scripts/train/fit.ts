import { describeContext } from '../../src/page/select/context.ts';
import { describeBlocks, type Lexicons } from '../../src/page/select/features.ts';
import { forestOf } from '../../src/page/select/forest.ts';
import type { ModelData } from '../../src/page/select/model.ts';
import { summing } from '../../src/page/select/outline.ts';
import type { Survey } from '../../src/page/select/survey.ts';
import { rowAt, type Table } from '../../src/page/select/table.ts';
import { foldsOf, lotOf } from './folds.ts';
import type { Label } from './labels.ts';
import { type Bag, fitLexicon } from './lexicon.ts';
import { type Boosting, fitForest, type Row } from './xgboost.ts';

export interface Example {
  name: string;
  site: string;
  survey: Survey;
  labels: Label[];
}

export const FIRST_PASS: Boosting = { trees: 60, depth: 6, rate: 0.18 };
export const SECOND_PASS: Boosting = { trees: 80, depth: 6, rate: 0.08 };
const FOLDS = 3;
/** A block that weighs less than this is trained on only by chance, and then counts for those that were not. */
const MIN_WEIGHT = 0.012;
/** The share of pages whose words are withheld, so that the trees can also judge a language that the lexicon lacks. */
const WORDLESS_SHARE = 0.3;

/**
 * Fits the lexicons, the first pass and the second. Each step learns from what the steps before it say of sites that they
 * have not seen, or it would trust them more than it can on a new page.
 */
export function fitModel(examples: readonly Example[]): ModelData {
  const described = foldsOf(examples, FOLDS, 'lexicons').flatMap(({ held, rest }) => {
    const lexicons = fitLexicons(rest);
    const wordless = { ...lexicons, words: new Map() };
    return held.map((example) => {
      const features = describeBlocks(example.survey, lotOf(example.name) < WORDLESS_SHARE ? wordless : lexicons);
      return { ...example, features, rows: sampleRows(example, features) };
    });
  });
  const fitFirstPass = (pages: typeof described): ModelData['first'] =>
    fitForest(
      pages.flatMap(({ rows }) => rows),
      FIRST_PASS,
    );

  const rowsInContext = foldsOf(described, FOLDS, 'first pass').flatMap(({ held, rest }) => {
    const first = forestOf(fitFirstPass(rest));
    return held.flatMap((page) => sampleRows(page, describeContext(page.survey, page.features, first(page.features))));
  });

  const { names, words } = fitLexicons(examples);
  return {
    names: Object.fromEntries(names),
    words: Object.fromEntries(words),
    first: fitFirstPass(described),
    second: fitForest(rowsInContext, SECOND_PASS),
  };
}

export function fitLexicons(examples: readonly Example[]): Lexicons {
  return { names: fitLexicon(examples.flatMap(nameBags)), words: fitLexicon(examples.flatMap(wordBags)) };
}

function nameBags({ name, site, survey: { parts, blocks, names }, labels }: Example): Bag[] {
  const weightOf = summing(blocks, ({ start }) => labels[start]?.weight ?? 0);
  const contentOf = summing(blocks, ({ start }) => (labels[start]?.weight ?? 0) * (labels[start]?.share ?? 0));
  // A wrapper of the whole page must not outweigh all the small parts, whose names tell more.
  const partLabels = parts.map((part) => ({
    share: contentOf(part) / (weightOf(part) || 1),
    weight: Math.min(weightOf(part), 0.1),
  }));
  return sample(name, partLabels).map(([index, label]) => ({ ...label, site, terms: names[index] ?? [] }));
}

function wordBags({ name, site, survey: { words }, labels }: Example): Bag[] {
  // Short blocks, such as "Related posts", are where words tell most.
  const even = labels.map(({ share, weight }) => ({ share, weight: Math.sqrt(weight * MIN_WEIGHT) / 2 }));
  return sample(name, even).map(([index, label]) => ({ ...label, site, terms: words[index] ?? [] }));
}

export function sampleRows({ name, labels }: Example, features: Table): Row[] {
  return sample(name, labels).map(([index, label]) => ({ ...label, features: rowAt(features, index).slice() }));
}

/** Systematic sampling in proportion to weight. The weights that it returns are 1 or more. */
function sample(key: string, labels: readonly Label[]): [index: number, label: Label][] {
  const chosen: [number, Label][] = [];
  let owed = lotOf(`sample ${key}`);
  for (const [index, { share, weight }] of labels.entries()) {
    owed += Math.min(weight / MIN_WEIGHT, 1);
    if (owed < 1) continue;
    owed--;
    chosen.push([index, { share, weight: Math.max(weight / MIN_WEIGHT, 1) }]);
  }
  return chosen;
}
