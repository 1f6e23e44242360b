import { expect, test } from 'vitest';
import { foldsOf } from '../../../scripts/train/folds.ts';
import { labelBlocks } from '../../../scripts/train/labels.ts';
import { fitLexicon } from '../../../scripts/train/lexicon.ts';
import { scoreCopy } from '../../../scripts/train/score.ts';
import { outlineOf } from '../../../src/page/select/outline.ts';
import { h, prose, times } from './pages.ts';

function sharesOf(lines: string[], truth: string): number[] | undefined {
  const outline = outlineOf(
    h(
      'body',
      lines.map((line) => h('p', line)),
    ),
  );
  return labelBlocks(outline?.blocks ?? [], truth)?.map(({ share }) => share);
}

test('a phrase is credited to the text, and not to a menu that repeats it', () => {
  expect(sharesOf(['Fares', 'Home', 'Fares', prose('So'), 'Terms'], `Fares\n${prose('So')}`)).toEqual([0, 0, 1, 1, 0]);
});

test('a page that lacks its truth gets no labels', () => {
  expect(sharesOf(['Please enable scripts'], prose('So'))).toBeUndefined();
});

test('a copy is scored by the words that its reader sees', () => {
  expect(scoreCopy('# [One](https://example.org/) **tw**o two', 'one two three')).toEqual({ f1: 2 / 3, recall: 2 / 3 });
});

test('no site is on both sides of a fold', () => {
  const pages = times(60, (index) => ({ site: `site${index % 20}` }));
  const folds = foldsOf(pages, 3, 'test');
  expect(folds.flatMap(({ held }) => held)).toHaveLength(60);
  for (const { held, rest } of folds) {
    expect(rest.filter(({ site }) => held.some((page) => page.site === site))).toEqual([]);
  }
});

test('a lexicon learns only the terms that many sites share', () => {
  const bags = times(20, (index) => [
    { site: `site${index}`, terms: ['story', `brand${index}`], share: 1, weight: 1 },
    { site: `site${index}`, terms: ['menu'], share: 0, weight: 1 },
  ]);
  const signs = [...fitLexicon(bags.flat())].map(([term, weight]) => [term, Math.sign(weight)]);
  expect(Object.fromEntries(signs)).toEqual({ story: 1, menu: -1 });
});
