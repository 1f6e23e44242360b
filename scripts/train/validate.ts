import { DEFAULT_OPTIONS } from '../../src/clip/clip.ts';
import { ClipError } from '../../src/clip/failure.ts';
import { type Model, modelOf } from '../../src/page/select/model.ts';
import { selectScopes } from '../../src/page/select/scopes.ts';
import { convert } from '../../src/pipeline/convert.ts';
import type { Example, Page } from './example.ts';
import { fitModel } from './fit.ts';
import { foldsOf } from './folds.ts';
import { type Score, scoreCopy } from './score.ts';

export interface Result extends Score {
  name: string;
  type: string;
  /** Whether the page shows its content without its scripts, so that any selection could have found it. */
  isReadable: boolean;
}

const FOLDS = 5;

/** Scores the Markdown of every page, as selected by a model that has seen no page of its site. */
export function crossValidate(pages: readonly Page[], examples: readonly Example[]): Result[] {
  const readable = new Set(examples.map(({ name }) => name));
  return foldsOf(pages, FOLDS, 'validation').flatMap(({ held }, fold) => {
    console.log(`Validating fold ${fold + 1} of ${FOLDS}`);
    const heldSites = new Set(held.map(({ site }) => site));
    const model = modelOf(fitModel(examples.filter(({ site }) => !heldSites.has(site))));
    return held.map((page) => {
      const { name, type, truth } = page;
      return { name, type, isReadable: readable.has(name), ...scoreCopy(copyOf(page, model), truth) };
    });
  });
}

function copyOf({ tree, metadata }: Page, model: Model): string {
  const scopes = { ...selectScopes(tree, metadata, model), hasSelection: false };
  try {
    return convert({ kind: 'page', tree, metadata, gaps: [], scopes }, DEFAULT_OPTIONS).markdown;
  } catch (error) {
    if (error instanceof ClipError) return '';
    throw error;
  }
}

/** A row for all pages, one for the readable ones, and one for each type of page. */
export function summarise(results: readonly Result[]): Record<string, Record<string, number>> {
  const groups = new Map([
    ['all', results],
    ['readable', results.filter(({ isReadable }) => isReadable)],
    ...Map.groupBy(results, ({ type }) => type),
  ]);
  return Object.fromEntries([...groups].map(([name, group]) => [name, summariseGroup(group)]));
}

function summariseGroup(results: readonly Result[]): Record<string, number> {
  const mean = (key: keyof Score): number =>
    Number((results.reduce((sum, result) => sum + result[key], 0) / results.length).toFixed(3));
  const halfLost = results.filter(({ recall }) => recall < 0.5).length;
  return { pages: results.length, f1: mean('f1'), recall: mean('recall'), halfLost };
}
