import { describe, expect, test } from 'vitest';
import type { TreeElement } from '../../../src/clip/tree.ts';
import { article, copy, h, link, menu, prose, read, times } from './pages.ts';

function inSite(content: TreeElement): TreeElement[] {
  return [
    h('header', menu('nav', ['Home', 'Guides', 'Newsroom', 'Contact'])),
    h('div', [content, h('aside.sidebar', [h('h3', 'Popular posts'), menu('div', ['Bridge closed', 'New library'])])]),
    h('footer', [menu('div', ['Privacy', 'Terms']), h('p', '© 2026 River News. All rights reserved.')]),
  ];
}

const FURNITURE = /Newsroom|Popular posts|Bridge closed|Privacy|All rights/;

describe('the trained model', () => {
  test('keeps an article and leaves out the site around it', () => {
    const markdown = copy(read(inSite(h('article', [h('h1', 'Winter fares'), article()]))));
    expect(markdown.match(/Kept\d/g)).toHaveLength(8);
    expect(markdown).not.toMatch(FURNITURE);
  });

  test('keeps every card of a listing', () => {
    const cards = times(30, (index) =>
      h('div.card', [h('h3', link(`Brass reading lamp ${index}`)), h('div.price', `$${index}.99`)]),
    );
    const markdown = copy(read(inSite(h('main', [h('h1', 'Lamps'), h('div.grid', cards)]))));
    expect(markdown.match(/lamp \d+\s+\\?\$\d+\.99/g)).toHaveLength(30);
    expect(markdown).not.toMatch(FURNITURE);
  });

  test('keeps every turn of a chat, with its speaker', () => {
    const turns = times(10, (index) =>
      h('div.turn', [h('div.speaker', index % 2 ? 'Sam' : 'Robin'), h('p', index % 2 ? prose('So.', index) : 'Why?')]),
    );
    expect(copy(read(inSite(h('div', turns)))).match(/Robin\s+Why\?\s+Sam\s+So\./g)).toHaveLength(5);
  });

  test('reads a Chinese page whose markup says nothing', () => {
    const paragraphs = [
      '昨天上午，市交通局宣布，跨江轮渡将于下月起执行冬季时刻表，首班船推迟至六点半。',
      '据介绍，今年入冬以来江面大雾明显增多，清晨能见度常常不足五百米，给航行带来了压力。',
      '票价不变。',
      '此外，两岸的公交线路也将同步调整，确保末班船靠岸后仍有车可乘，方案将于周五公布。',
    ];
    const markdown = copy(
      read([
        menu('div.dh', ['首页', '国内新闻', '国际新闻', '财经频道']),
        h('div.zw', [h('h1', '轮渡执行冬季时刻表'), paragraphs.map((paragraph) => h('p', paragraph))]),
        h('div.db', [menu('div', ['关于我们', '联系我们']), h('p', '版权所有 江城日报')]),
      ]),
    );
    expect(markdown).toContain(paragraphs.join('\n\n'));
    expect(markdown).not.toMatch(/国内新闻|关于我们|版权所有/);
  });

  test('keeps a page of one line', () => {
    expect(copy(read(h('div', 'Closed today.')))).toBe('Closed today.');
  });
});

test("the Article scope is Readability's choice, made when it is asked for", () => {
  const reading = read(inSite(h('article', article())));
  expect(reading.scopes?.article).toBeUndefined();
  const markdown = copy(reading, { scope: 'article' });
  expect(markdown.match(/Kept\d/g)).toHaveLength(8);
  expect(markdown).not.toMatch(FURNITURE);
});
