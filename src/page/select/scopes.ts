import type { Scopes } from '../../clip/reading.ts';
import { textOf, type TreeElement } from '../../clip/tree.ts';
import { articleBlocks } from './article.ts';
import { leftOutBy, textBlocks } from './blocks.ts';

/** With less text than this, Readability has found a fragment and not an article. */
const MIN_ARTICLE_LENGTH = 250;

export function selectScopes(tree: TreeElement): Omit<Scopes, 'hasSelection'> {
  const article = articleBlocks(tree);
  const length = [...article].reduce((sum, block) => sum + textOf(block).length, 0);
  const auto = length >= MIN_ARTICLE_LENGTH ? article : new Set(textBlocks(tree));
  return { auto: leftOutBy(tree, auto), article: leftOutBy(tree, article), comments: { ids: [], count: 0 } };
}

/** What the Article scope leaves out. */
export function selectArticle(tree: TreeElement): number[] {
  return leftOutBy(tree, articleBlocks(tree));
}
