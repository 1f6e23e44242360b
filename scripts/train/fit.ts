import { describeContext } from '../../src/page/select/context.ts';
import { describeBlocks, type Lexicons } from '../../src/page/select/features.ts';
import { type ForestData, forestOf } from '../../src/page/select/forest.ts';
import type { ModelData } from '../../src/page/select/model.ts';
import { summing } from '../../src/page/select/outline.ts';
import type { Survey } from '../../src/page/select/survey.ts';
import { rowAt, type Table } from '../../src/page/select/table.ts';
import type { Lexicon, LexiconData } from '../../src/page/select/terms.ts';
import type { Example } from './example.ts';
import { foldsOf, lotOf } from './folds.ts';
import type { Label } from './labels.ts';
import { type Bag, fitLexicon } from './lexicon.ts';
import { type Boosting, fitForest, type Row } from './xgboost.ts';

/** An example as the trees see it. */
interface View extends Example {
  features: Table;
  rows: Row[];
}

const FIRST_PASS: Boosting = { trees: 150, depth: 5, rate: 0.12, columns: 0.3 };
const SECOND_PASS: Boosting = { trees: 80, depth: 4, rate: 0.1, columns: 0.6 };
const FOLDS = 3;
/** A block that weighs less than this is trained on only by chance, and then counts for those that were not. */
const MIN_WEIGHT = 0.012;
/** The share of pages whose words are withheld, so that the trees can also judge a language that the lexicon lacks. */
const WORDLESS_SHARE = 0.2;

/**
 * Fits the lexicons, the first pass and the second. Each step learns from what the steps before it say of sites that
 * they have not seen, or it would trust them more than it can on a new page.
 */
export function fitModel(examples: readonly Example[]): ModelData {
  const views = foldsOf(examples, FOLDS, 'lexicons').flatMap(({ held, rest }) => {
    const lexicons = fitLexicons(rest);
    return held.flatMap((example) => viewsOf(example, lexicons));
  });
  const rowsInContext = foldsOf(views, FOLDS, 'first pass').flatMap(({ held, rest }) => {
    const first = forestOf(fitFirstPass(rest));
    return held.flatMap((view) => sampleRows(view, describeContext(view.survey, first(view.features))));
  });

  const { names, words } = fitLexicons(examples);
  return {
    names: dataOf(names),
    words: dataOf(words),
    first: fitFirstPass(views),
    second: fitForest(rowsInContext, SECOND_PASS),
  };
}

function dataOf(lexicon: Lexicon): LexiconData {
  return { terms: [...lexicon.keys()], weights: [...lexicon.values()] };
}

function viewsOf(example: Example, lexicons: Lexicons): View[] {
  const { name, survey, disguised } = example;
  const wordless = { ...lexicons, words: new Map() };
  const viewOf = (seen: Survey, known: Lexicons): View => {
    const features = describeBlocks(seen, known);
    return { ...example, survey: seen, features, rows: sampleRows(example, features) };
  };
  const plain = viewOf(survey, lotOf(name) < WORDLESS_SHARE ? wordless : lexicons);
  return disguised ? [plain, viewOf(disguised, wordless)] : [plain];
}

function fitFirstPass(views: readonly View[]): ForestData {
  const rows = views.flatMap((view) => view.rows);
  return fitForest(rows, FIRST_PASS);
}

function fitLexicons(examples: readonly Example[]): Lexicons {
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

function sampleRows({ name, labels }: Example, features: Table): Row[] {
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
