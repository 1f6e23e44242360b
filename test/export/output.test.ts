import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { noticesOf } from '../../src/export/notices.ts';
import { plainOutput } from '../../src/export/output.ts';
import { clipOf, OPTIONS, SUSPECT } from './samples.ts';

test('the prompt comes first, then the front matter', () => {
  expect(plainOutput(clipOf('# Fares'), { ...OPTIONS, prompt: 'Summarise this.\n' })).toBe(
    'Summarise this.\n\n---\ntitle: Winter fares\nurl: https://example.org/fares\n---\n\n# Fares\n',
  );
});

test('without front matter, only the notices stay', () => {
  const options = { ...OPTIONS, frontMatter: false };
  expect(plainOutput(clipOf('# Fares'), options)).toBe('# Fares\n');
  const clip = clipOf('# Fares', SUSPECT);
  expect(parse(plainOutput(clip, options).split('---\n')[1] ?? '')).toEqual(noticesOf(clip));
});

test('no title can close the front matter or add a field', async () => {
  const piece = fc.constantFrom('---', '...', '\n', '\r', '\u2028', '\u0085', 'warning: none', '"', '#', ' ', '|', 'a');
  const property = fc.property(fc.string({ unit: piece, minLength: 1 }), (title) => {
    const lines = plainOutput(clipOf('Body', { metadata: { title } }), OPTIONS).split(/[\n\r\u2028\u0085]/);
    expect(lines).toEqual(['---', expect.stringMatching(/^title: /), '---', '', 'Body', '']);
  });
  await fc.assert(property, { seed: 7, numRuns: 500 });
});
