import { expect, test } from 'vitest';
import { measure } from '../../../src/page/select/measure.ts';
import { outlineOf } from '../../../src/page/select/outline.ts';
import { wordsOf } from '../../../src/page/select/terms.ts';
import { h, link } from './pages.ts';

test('wrappers add no parts, and a table is one block', () => {
  const table = h('table', [h('tr', h('td', 'One')), h('tr', h('td', 'Two'))]);
  const outline = outlineOf(h('body', h('div', [h('div', h('p', 'Text')), h('div'), table])));
  const tags = outline?.parts.map(({ elements }) => elements.map(({ tagName }) => tagName).join(' '));
  expect(tags).toEqual(['div body', 'p div', 'table']);
});

test('a page without text has no outline', () => {
  expect(outlineOf(h('body', h('div', h('button', 'Start'))))).toBeUndefined();
});

test('a sentence measures about the same in Chinese as in English', () => {
  const english = measure(h('p', 'From next month, the ferry will follow the winter timetable.'), false);
  const chinese = measure(h('p', '从下个月起，轮渡将执行冬季时刻表。'), false);
  expect(chinese.size / english.size).toBeCloseTo(1, 0);
  expect([chinese.commas, chinese.stops]).toEqual([english.commas, english.stops]);
});

test('links are measured apart, and buttons not at all', () => {
  const measures = measure(h('p', ['See ', link('fares'), h('button', 'Copy')]), false);
  expect(measures).toMatchObject({ size: 8, linked: 5, links: 1, buttons: 1 });
});

test('words are read without their case, and numbers by their length', () => {
  expect(wordsOf('© 2026 River News')).toEqual(['©', '0000', 'river', 'news']);
  expect(wordsOf('相关文章')).toEqual(['related', 'posts']);
});
