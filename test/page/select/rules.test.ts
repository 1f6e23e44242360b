import { describe, expect, test } from 'vitest';
import type { TreeElement } from '../../../src/clip/tree.ts';
import { article, byMark, copy, h, link, menu, prose, read, times } from './pages.ts';

/** The copy of an article that goes on with `rest`. */
function copyAfterArticle(...rest: TreeElement[]): string {
  return copy(read(h('div', [article(), rest]), byMark));
}

describe('structures', () => {
  test('a list that is mostly kept is kept whole', () => {
    const list = h('ul', [h('li', 'Kept oars'), h('li', 'Kept sails'), h('li', 'Rope')]);
    expect(copyAfterArticle(h('div', 'Advert'), list)).toContain('- Rope');
  });

  test('a list that is mostly left out is left out whole', () => {
    const list = h('ul', [h('li', 'Kept'), h('li', 'Weather today'), h('li', 'Weather tomorrow')]);
    expect(copyAfterArticle(list)).not.toContain('- ');
  });

  test('a list of posts is not one structure', () => {
    const post = (body: string): TreeElement => h('li', [h('div', 'Report'), h('div', 'Quote'), h('p', body)]);
    expect(copyAfterArticle(h('ol', [post(prose('Kept')), post(prose('Kept', 1))]))).not.toContain('Report');
  });

  test('a long definition keeps its term', () => {
    expect(copy(read(h('dl', [h('dt', 'sort(graph)'), h('dd', article())]), byMark))).toContain('sort(graph)');
  });

  test('a figure keeps its credit with its caption', () => {
    const figure = h('figure', [h('figcaption', 'Kept: the north pier at dawn'), h('div', 'Photo: Ada')]);
    expect(copyAfterArticle(figure)).toContain('Photo: Ada');
  });
});

describe('headings', () => {
  test('a heading stays with its section', () => {
    expect(copyAfterArticle(h('h2', 'Fares'), h('p', prose('Kept')))).toContain('## Fares');
  });

  test('a heading does not stay without its section', () => {
    expect(copyAfterArticle(h('h2', 'Kept reading'), h('div', 'Ten other stories about boats'))).not.toContain('##');
  });

  test('a heading that is a link needs nothing under it', () => {
    const entry = [h('h2', link('Kept entry')), h('div', 'Posted on Monday in Transport')];
    expect(copyAfterArticle(...entry)).toContain('## Kept entry');
  });

  test("the site's name above the title is not the heading of the article", () => {
    const page = [h('h2', 'River News'), h('h3', 'Transport'), h('div', [h('h1', 'Kept title'), article()])];
    expect(copy(read(page, byMark))).toMatch(/^# Kept title/);
  });
});

describe('running text', () => {
  test('keeps a listing that follows it', () => {
    expect(copyAfterArticle(h('pre', 'ferry --winter'))).toContain('ferry --winter');
  });

  test('keeps short paragraphs within it, and not a box', () => {
    const markdown = copyAfterArticle(h('p', 'Why?'), h('p', 'Fog.'), h('div.promo', 'Advert'), h('p', prose('Kept')));
    expect(markdown).toContain('Why?\n\nFog.');
    expect(markdown).not.toContain('Advert');
  });

  test('keeps the last section of a document', () => {
    expect(copyAfterArticle(h('section', [h('h2', 'Errors'), h('p', 'None.')]))).toContain('## Errors\n\nNone.');
  });
});

describe('sets', () => {
  test('a card is not missing from a grid that is kept', () => {
    const card = (index: number): TreeElement => {
      const mark = index === 7 ? '' : 'Kept ';
      return h('div.card', [h('div.name', `${mark}lamp ${index}`), h('div.price', `${mark}$${index}`)]);
    };
    expect(copyAfterArticle(h('div', times(12, card)))).toContain('lamp 7\n\n$7');
  });
});

describe('tables', () => {
  const table = (rows: number): TreeElement =>
    h(
      'table',
      times(rows, (row) => h('tr', [h('td', link(`Laureate ${row}`)), h('td', link('Physics'))])),
    );

  test('a table of links is kept within the text', () => {
    expect(copyAfterArticle(table(3), h('p', prose('Kept')))).toContain('Laureate 2');
  });

  test('after the text, a table of links is kept only if it is big', () => {
    expect(copyAfterArticle(table(3))).not.toContain('Laureate');
    expect(copyAfterArticle(table(100))).toContain('Laureate 99');
  });
});

describe('a listing', () => {
  const grid = (): TreeElement =>
    h(
      'div',
      times(20, (index) =>
        h('div', [h('div', link(`Brass reading lamp with a green glass shade, no. ${index}`)), h('div', '$20')]),
      ),
    );

  test('keeps the entries between its title and its essay', () => {
    expect(copy(read([h('h1', 'Lamps'), grid(), h('div', article())], byMark))).toContain('no. 19');
  });

  test('is not what the suggestions under an article are', () => {
    expect(copy(read([h('h1', 'Lamps'), h('div', article()), grid()], byMark))).not.toContain('Brass');
  });
});

describe('turns', () => {
  const lines = [prose('Kept'), 'Thanks.', prose('Kept', 1), 'Bye.'];

  test('every turn is kept with its speaker', () => {
    const turns = lines.map((line, index) => h('div.turn', [h('div.author', `Name${index}`), h('div', line)]));
    expect(
      copy(read([menu('nav', ['Home', 'Help']), h('div', turns), h('div', prose('Legal').repeat(9))], byMark)),
    ).toBe(lines.map((line, index) => `Name${index}\n\n${line}`).join('\n\n'));
  });

  test('the log of a support widget is not a transcript', () => {
    expect(copyAfterArticle(h('div', h('div', 'How can we help?'), { role: 'log' }))).not.toContain('How can we help?');
  });
});

describe('a sparse page', () => {
  test('keeps all of its main region but the navigation', () => {
    const main = h('main', [menu('nav', ['Back', 'Next']), h('p', 'Kept: your plot'), h('div', 'Half plot')]);
    expect(copy(read([h('div', 'Allotments'), main], byMark))).toBe('Kept: your plot\n\nHalf plot');
  });
});
