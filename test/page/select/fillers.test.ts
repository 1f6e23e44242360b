import { expect, test } from 'vitest';
import { DEFAULT_OPTIONS } from '../../../src/clip/clip.ts';
import type { TreeElement } from '../../../src/clip/tree.ts';
import { convert } from '../../../src/pipeline/convert.ts';
import { article, byMark, copy, h, link, menu, read, times } from './pages.ts';

const picture = (alt: string): TreeElement => h('div', h('img', [], { alt }));
const frame = (): TreeElement => h('iframe', [], { gap: 'frame' });

test('a picture follows the text around it', () => {
  const page = [picture('Banner'), menu('nav', ['Home', 'Help']), h('div', [picture('The pier'), article()])];
  const markdown = copy(read(page, byMark));
  expect(markdown).toContain('The pier');
  expect(markdown).not.toContain('Banner');
});

test("a card's picture is left out", () => {
  const cards = times(3, (index) =>
    h('div', [picture('A lamp'), h('h3', link(`Kept ${index}`)), h('p', 'Kept in stock')]),
  );
  expect(copy(read(h('div', cards), byMark))).not.toContain('A lamp');
});

test.each([
  ['within the text', h('div', [article(), frame(), article()]), [{ kind: 'frame' }]],
  ['at the end of the text', h('div', [article(), frame()]), [{ kind: 'frame' }]],
  ['in a column beside the text', h('div', [h('div', article()), h('div', frame())]), []],
])('an unreadable frame %s', (_, page, gaps) => {
  expect(convert(read([page, menu('footer', ['Terms', 'Help'])], byMark), DEFAULT_OPTIONS).gaps).toEqual(gaps);
});
