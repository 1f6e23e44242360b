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

test('a line with no address is reported', () => {
  expect(parseAddressList('example.org\nada@example.org\nhttps//typo').unusable).toEqual([
    'ada@example.org',
    'https//typo',
  ]);
});
