import { expect, test } from 'vitest';
import type { TreeElement } from '../../../src/clip/tree.ts';
import { article, byMark, copy, h, prose, read, times } from './pages.ts';

function comment(index: number, replies: TreeElement[] = []): TreeElement {
  const body = h('div.text', [h('p', prose(`Remark${index}`)), h('p', [prose('And', index), h('button', 'Like')])]);
  return h('div.comment', [h('div.author', `Reader${index}`), body, replies]);
}

const comments = (): TreeElement => h('div.comments', [comment(0, [comment(1)]), comment(2)]);

test('comments under an article are left out, counted and offered', () => {
  const reading = read([h('div.story', article()), h('div', [comments(), h('div', 'Imprint')])], byMark);
  expect(reading.scopes?.comments.count).toBe(3);
  expect(copy(reading)).not.toContain('Remark');

  const markdown = copy(reading, { comments: true });
  expect(markdown).toMatch(/Reader0\s+Remark0.*Reader1\s+Remark1.*Reader2\s+Remark2/s);
  expect(markdown).not.toMatch(/Imprint|Like/);
});

test('comments that are not named one by one are counted by their likeness', () => {
  const items = times(4, (index) => h('div.item', [h('div', `Reader${index}`), h('p', prose('Remark', index))]));
  expect(read([h('div', article()), h('div.comments', items)], byMark).scopes?.comments.count).toBe(4);
});

test.each([
  ['short', h('div.story', [h('h1', 'Fog?'), h('p', prose('Kept'))])],
  ['built like its replies', h('div.text', article())],
])('a post that is %s opens a thread', (_, post) => {
  const reading = read([post, comments()], byMark);
  expect(reading.scopes?.comments).toEqual({ ids: [], count: 0 });
  expect(copy(reading)).toMatch(/Reader0\s+Remark0.*Reader2\s+Remark2/s);
});

test("a sidebar's latest comments are not this page's", () => {
  expect(read([h('div', article()), h('aside', comments())], byMark).scopes?.comments.count).toBe(0);
});
