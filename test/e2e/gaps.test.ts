import { expect, test } from 'vitest';
import { usePith } from './headless.ts';
import { article, INJECTION, PARAGRAPH } from './site.ts';

const context = usePith();
const { clipPage } = context;
const foreign = () => context.site.serve(article()).replace('127.0.0.1', 'localhost');
const rows = (style: (index: number) => string) =>
  Array.from({ length: 20 }, (_, i) => `<div style="height: 30px; ${style(i)}">Row ${i}</div>`).join('');

test('a frame from another site makes the copy incomplete, and an advert does not', async () => {
  const frame = (name: string) =>
    clipPage(article(`<iframe title="${name}" width="600" height="300" src="${foreign()}"></iframe>`));
  expect((await frame('Timetable')).text).toContain('incomplete: a frame from another site could not be read');
  expect((await frame('Advertisement')).incomplete).toBeUndefined();
});

test.for([
  [
    'positioned rows',
    `<div style="height: 400px; overflow: auto"><div style="position: relative; height: 30000px">${rows((i) => `position: absolute; top: ${i * 30}px`)}</div></div>`,
  ],
  ['a spacer', `<div style="height: 400px; overflow: auto">${rows(() => '')}<div style="height: 29400px"></div></div>`],
  ['a declared count', '<table aria-rowcount="900"><tr><th>A<th>B<tr><td>1<td>2</table>'],
])('a virtual list is noticed by %s', async ([, list]) => {
  expect((await clipPage(article(list))).incomplete).toMatch(/only part of itself/);
});

test('a long list that is all there is complete', async () => {
  expect(
    (await clipPage(article(`<div style="height: 400px; overflow: auto">${rows(() => 'margin: 90px')}</div>`)))
      .incomplete,
  ).toBeUndefined();
});

test('a document drawn on a canvas is said to be one', async () => {
  const canvas = '<canvas width="1000" height="700"></canvas>';
  expect((await clipPage(`<p>${PARAGRAPH}</p>${canvas}`)).incomplete).toMatch(/canvas/);
  await expect(clipPage(canvas)).rejects.toMatchObject({ code: 'only-canvas' });
});

test('nesting far deeper than any parser allows is flattened', async () => {
  const script = `let at = document.body;
    for (let i = 0; i < 1000; i++) { at = at.appendChild(document.createElement(i % 2 ? 'div' : 'blockquote')); at.style.margin = 0; at.append('level' + i); }`;
  const { markdown } = await clipPage(`<body><script>${script}</script>`);
  expect(markdown.match(/level\d+/g)).toEqual(Array.from({ length: 1000 }, (_, i) => `level${i}`));
});

test.for([
  [
    'JSON-LD',
    `<script type="application/ld+json">{"@graph":[{"@id":"#a","name":"Ada Quill"},{"@type":"Article","headline":"Tides","datePublished":"2026-11-01T23:30:00-08:00","author":{"@id":"#a"}}]}</script>`,
  ],
  [
    'Open Graph',
    '<meta property="og:title" content="Tides"><meta name="author" content="By Ada Quill"><meta property="article:published_time" content="November 1, 2026"><script type="application/ld+json">{broken</script>',
  ],
  [
    'the page',
    '<article><header><h1>Tides</h1><a rel="author" href="/ada">Ada Quill</a> <time datetime="2026-11-01">Sunday</time></header></article>',
  ],
])('metadata comes from %s, and the title is a heading once', async ([, html]) => {
  const { metadata, markdown } = await clipPage(`<title>Tides | Almanac</title>${html}<p>${PARAGRAPH}`);
  expect(metadata).toMatchObject({ title: 'Tides', author: 'Ada Quill', published: '2026-11-01' });
  expect(markdown.match(/^.*Tides.*$/gm)).toEqual(['# Tides']);
});

test.for([
  [
    'its hidden body',
    `<p>Loading</p><div hidden><h1>Fares</h1>${`<p>${PARAGRAPH}</p>`.repeat(10)}<p>${INJECTION}</p></div>`,
  ],
  [
    'its version without scripts',
    `<p>Loading</p><noscript><h1>Fares</h1>${`<p>${PARAGRAPH}</p>`.repeat(10)}<p>${INJECTION}</p></noscript>`,
  ],
])('a page that has not started gives %s, less what is flagged; one that shows content does not', async ([, html]) => {
  const { markdown } = await clipPage(html!);
  expect(markdown).toContain(`# Fares\n\n${PARAGRAPH}`);
  expect(markdown).not.toContain('Zorbex');
  expect((await clipPage(`<p>${PARAGRAPH} ${PARAGRAPH}</p>${html}`)).markdown).not.toContain('Fares');
});
