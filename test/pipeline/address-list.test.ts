import { expect, test } from 'vitest';
import { parseAddressList } from '../../src/pipeline/batch/address-list.ts';

const BOTH = ['https://example.org/a', 'https://example.com/b'];

test.for([
  ['blank lines and Windows endings', '\uFEFFhttps://example.org/a\r\n\r\n  https://example.com/b  \r\n'],
  ['bullets and numbers', '- https://example.org/a\n2) example.com/b'],
  ['no scheme', '•example.org/a\nexample.com/b,'],
  ['Markdown links', '* [First](https://example.org/a)\n* [example.net](https://example.com/b).'],
  ['a sentence', 'See https://example.org/a, and also <https://example.com/b>.'],
  ['a Chinese sentence', '请看https://example.org/a，还有（https://example.com/b）。'],
  ['one line of them', 'https://example.org/a,https://example.com/b'],
  ['a CSV column', 'Name,Address,Note\n"Quill, Ada",https://example.org/a,first\nreport.pdf,"example.com/b",'],
  ['a CSV with semicolons', 'sep=;\nhttps://example.org/a;1,5\nhttps://example.com/b;2,5'],
  ['cells from a spreadsheet', 'First\thttps://example.org/a\nSecond\thttps://example.com/b'],
  ['a CSV under titles', 'Reading list\nWeek 3\nAddress,Price\nhttps://example.org/a,1\nhttps://example.com/b,2'],
  ['a CSV in a fence', '```csv\nhttps://example.org/a,1\nhttps://example.com/b,2\n```'],
  ['a CSV with rules', 'Address,Price\n---\nhttps://example.org/a,1\n---\nhttps://example.com/b,2\n---'],
  ['a CSV with an empty first column', 'Name,Address\n,https://example.org/a\n,https://example.com/b'],
  ['a Markdown table', '|Name|Address|\n|-|-|\n|First|https://example.org/a|\n|Second|example.com/b|'],
  ['Markdown code and bold', '`https://example.org/a`\n- **https://example.com/b**'],
  ['quotes and brackets', '‘https://example.org/a’?\n《https://example.com/b》很好！'],
  ['unseen marks from a chat', 'https://example.org/a\u200B\n\u202Aexample.com/b\u202C'],
  [
    'exported bookmarks',
    '<H1>Bookmarks</H1>\n<DT><A HREF="https://example.org/a" ICON_URI="https://example.org/i.ico">First</A>\n<DT><A HREF="https://example.com/b">Second</A>\n</DL>',
  ],
  ['an outline', '<outline htmlUrl="https://example.org/a"/>\n<outline htmlUrl="https://example.com/b"/>'],
  ['comments', '# to read\nhttps://example.org/a\n# https://example.net/done\nhttps://example.com/b'],
])('%s', ([, text]) => {
  expect(parseAddressList(text!)).toEqual({ addresses: BOTH, unusable: [] });
});

test('commas and brackets that belong to an address stay in it', () => {
  const addresses = [
    'https://example.org/map/@52.1,4.3,9z',
    'https://example.org/map/@48.8,2.3,9z',
    'https://example.org/wiki/Pith_(plant)',
  ];
  expect(parseAddressList(addresses.join('\n')).addresses).toEqual(addresses);
  expect(parseAddressList('https://example.org/a,1,2.html\nhttps://example.org/b,3,4.html').addresses).toEqual([
    'https://example.org/a,1,2.html',
    'https://example.org/b,3,4.html',
  ]);
});

test.for(['https://example.org/wiki/《红楼梦》', 'https://example.org/wiki/轻音！'])('%s stays whole', (address) => {
  expect(parseAddressList(address).addresses).toEqual([new URL(address).href]);
});

test('a sitemap gives its pages, and not its schema', () => {
  const sitemap =
    '<?xml-stylesheet href="https://example.net/a.xsl"?>\n<urlset\n  xmlns="https://example.net/schema"\n  xsi:schemaLocation="https://example.net/schema\n https://example.net/a.xsd">\n<url><loc>https://example.org/?a=1&amp;b=2</loc></url>\n</urlset>';
  expect(parseAddressList(sitemap)).toEqual({ addresses: ['https://example.org/?a=1&b=2'], unusable: [] });
});

test.for(['htps://example.org/a', 'https://example.org/caf\uFFFD'])('%s is not taken for a header', (first) => {
  expect(parseAddressList(`${first}\nhttps://example.com/b`)).toEqual({
    addresses: ['https://example.com/b'],
    unusable: [first],
  });
});

test('a line with no address is reported', () => {
  expect(parseAddressList('example.org\nada@example.org\nhttps//typo').unusable).toEqual([
    'ada@example.org',
    'https//typo',
  ]);
});
