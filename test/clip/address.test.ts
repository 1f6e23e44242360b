import { expect, test } from 'vitest';
import { cleanAddress, sourceAddress } from '../../src/clip/address.ts';

test.for([
  ['https://ada:secret@example.org/a', 'https://example.org/a'],
  ['https://example.org/?utm_source=x&q=a+b%2Cc&fbclid=1', 'https://example.org/?q=a+b%2Cc'],
  ['https://example.org/f?X-Amz-Signature=1&X-Amz-Credential=2&api_key=3', 'https://example.org/f'],
  ['https://example.org/cb#access_token=abc&state=x', 'https://example.org/cb#state=x'],
  ['https://example.org/#/inbox?token=abc', 'https://example.org/#/inbox'],
  ['https://example.org/a;jsessionid=ABC?code=FR&pageToken=7', 'https://example.org/a?code=FR&pageToken=7'],
  ['https://example.org/?code=4f9a8b7c6d5e4f3a2b1c0d9e', 'https://example.org/'],
  ['https://example.org/%E6%B8%AF%20a/%E2%80%8B', 'https://example.org/港%20a/%E2%80%8B'],
  ['mailto:ada@example.org', 'mailto:ada@example.org'],
  [' JavaScript:alert(1)', undefined],
  ['data:text/html,x', undefined],
  ['file:///home/ada/notes.md', undefined],
])('%s becomes %s', ([address, clean]) => {
  expect(cleanAddress(address!)).toBe(clean);
});

test('of a local file only the name is given', () => {
  expect(sourceAddress('file:///home/ada/tax%20return.pdf')).toBe('tax return.pdf');
});
