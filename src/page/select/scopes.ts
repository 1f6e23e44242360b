import type { Metadata, Scopes } from '../../clip/reading.ts';
import { findAll, type TreeElement } from '../../clip/tree.ts';
import { articleBlocks } from './article.ts';
import { chooseContent } from './auto.ts';
import { Choice } from './choice.ts';
import { leftOutBy } from './left-out.ts';
import trained from './model.json' with { type: 'json' };
import { type Model, modelOf } from './model.ts';
import { outermost, outlineOf } from './outline.ts';
import { surveyOf } from './survey.ts';

const TRAINED_MODEL = modelOf(trained);

/** What Auto leaves out. The Article scope waits to be asked for: Readability takes longer than all of Auto. */
export function selectScopes(
  tree: TreeElement,
  metadata: Metadata = {},
  model: Model = TRAINED_MODEL,
): Omit<Scopes, 'hasSelection'> {
  const outline = outlineOf(tree);
  if (!outline) return { auto: [], comments: { ids: [], count: 0 } };
  const survey = surveyOf(outline, metadata.title);
  const { choice, comments } = chooseContent(survey, model(survey));
  return {
    auto: idsOf([...leftOutBy(outline, choice, comments?.parts), ...buttonsIn(tree)]),
    comments: { ids: idsOf(comments?.parts.map(outermost) ?? []), count: comments?.count ?? 0 },
  };
}

/** What the Article scope leaves out. */
export function selectArticle(tree: TreeElement): number[] {
  const outline = outlineOf(tree);
  if (!outline) return [];
  const article = articleBlocks(tree);
  const choice = new Choice(outline.blocks, ({ elements }) => article.has(elements[0]));
  return idsOf([...leftOutBy(outline, choice), ...buttonsIn(tree)]);
}

/** The buttons of actions, which only the whole page keeps. */
function buttonsIn(tree: TreeElement): TreeElement[] {
  return findAll(tree, ({ tagName }) => tagName === 'button');
}

function idsOf(elements: readonly TreeElement[]): number[] {
  return elements.flatMap(({ id }) => id ?? []);
}
