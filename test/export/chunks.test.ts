import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { OutputOptions } from '../../src/clip/output.ts';
import { chunksOf } from '../../src/export/chunks.ts';
import { anyText, block } from './arbitrary-markdown.ts';
import { cl100k, clipOf, numbered, o200k, OPTIONS, PROVENANCE, SUSPECT } from './samples.ts';

const chunk = (markdown: string, options: Partial<OutputOptions> = {}, count = o200k) =>
  chunksOf(clipOf(markdown), { ...OPTIONS, ...options }, PROVENANCE, count);

const textsOf = async (markdown: string, options?: Partial<OutputOptions>) =>
  (await chunk(markdown, options)).map(({ text }) => text);

const withoutSpace = (text: string) => text.replaceAll(/[ \t\r\n]/g, '');

/** Takes out the lines that a cut repeats. */
const withoutFrames = (text: string) =>
  withoutSpace(text.replaceAll(/^[->\s]*(?:```(?:js)?|\|Name\|Fare\||\|-\|-\|)\r?$/gm, ''));

describe('for any document', () => {
  const settings = fc.record({
    chunkSize: fc.integer({ min: 32, max: 400 }),
    chunking: fc.constantFrom('heading', 'size'),
  });
  const tokenizer = fc.constantFrom(o200k, cl100k);
  const runs = { seed: 7, numRuns: 150 };

  test('the chunks hold every block in order, and cut only a block that is too big alone', async () => {
    // Two lists in a row would be one block.
    const blocks = fc
      .array(block, { minLength: 1, maxLength: 10 })
      .filter((all) => !all.some((one, index) => one.startsWith('- ') && all[index + 1]?.startsWith('- ')));
    const property = fc.asyncProperty(blocks, settings, tokenizer, async (written, options, count) => {
      const chunks = await chunk(written.join('\n\n'), options, count);
      for (const { text, tokens } of chunks) {
        expect(tokens).toBe(count(text));
        expect(tokens).toBeLessThanOrEqual(options.chunkSize);
      }
      const all = chunks.map(({ text }) => text);
      expect(withoutFrames(all.join('\n'))).toBe(withoutFrames(written.join('\n')));
      for (const small of written.filter((source) => count(source) <= options.chunkSize)) {
        expect(all).toContainEqual(expect.stringContaining(small));
      }
      expect(new Set(chunks.map(({ id }) => id)).size).toBe(chunks.length);
    });
    await fc.assert(property, runs);
  });

  test('text that is not Markdown loses nothing and stays within the budget', async () => {
    const property = fc.asyncProperty(anyText, settings, tokenizer, async (source, options, count) => {
      const chunks = await chunk(source, options, count);
      for (const { text, tokens } of chunks) {
        expect([tokens, text.isWellFormed()]).toEqual([count(text), true]);
        expect(tokens).toBeLessThanOrEqual(options.chunkSize);
      }
      expect(withoutSpace(chunks.map(({ text }) => text).join(''))).toBe(withoutSpace(source));
    });
    await fc.assert(property, runs);
  });
});

describe('places', () => {
  const markdown = [
    '<!-- page 1 -->',
    '# Ferries',
    '## **Winter** [fares](https://example.org)',
    'Cheap.',
    '<!-- page 2 -->',
    'Cold.',
    '<!-- page 3 -->',
    '## Summer',
    '```sh\n# not a heading\n```',
  ].join('\n\n');

  test('a chunk begins at each heading that follows text, with its path and pages', async () => {
    expect(await chunk(markdown)).toMatchObject([
      { index: 0, headings: ['Ferries', 'Winter fares'], pages: [1, 2] },
      { index: 1, headings: ['Ferries', 'Summer'], pages: [3] },
    ]);
  });

  test('by size, small sections share a chunk', async () => {
    expect(await chunk(markdown, { chunking: 'size' })).toMatchObject([{ text: markdown, pages: [1, 2, 3] }]);
  });

  test('a heading stays with the start of a block that must be cut', async () => {
    const [first] = await textsOf(`# Fares\n\n${'The ferry is late. '.repeat(60)}`);
    expect(first).toMatch(/^# Fares\n\nThe ferry.*late\.$/);
  });
});

describe('a block that is too big', () => {
  test.each(['\n', '\r\n'])('a table repeats its header above whole rows (%j)', async (eol) => {
    const rows = numbered(80, (y) => `|Route ${y}|${y}.50|`);
    const pieces = (await textsOf(['|Name|Fare|', '|-|-|', ...rows].join(eol))).map((text) => text.split(eol));
    for (const lines of pieces) expect(lines.slice(0, 2)).toEqual(['|Name|Fare|', '|-|-|']);
    expect(pieces.flatMap((lines) => lines.slice(2))).toEqual(rows);
  });

  test.each([
    ['````py', '', '````'],
    ['1. ~~~py', '   ', '   ~~~'],
    ['> ```py', '> ', '> ```'],
  ])('code that opens with %j repeats its fences', async (opening, margin, closing) => {
    const code = numbered(80, (y) => `${margin}    fare(${y})`);
    const pieces = (await textsOf([opening, ...code, closing].join('\n'))).map((text) => text.split('\n'));
    for (const lines of pieces) expect([lines[0], lines.at(-1)]).toEqual([opening, closing]);
    expect(pieces.flatMap((lines) => lines.slice(1, -1))).toEqual(code);
  });

  test('a long list is cut between its items', async () => {
    const texts = await textsOf(numbered(40, (y) => `- Route ${y}\n\n  \`\`\`\n  go(${y})\n  \`\`\``).join('\n'));
    for (const text of texts) expect(text).toMatch(/^- Route[^]*```$/);
  });

  test('Chinese is cut after a sentence', async () => {
    for (const text of await textsOf('冬季渡轮的票价比夏季便宜，班次也少。'.repeat(50)))
      expect(text).toMatch(/^冬.*。$/);
  });
});

describe('ids', () => {
  const paragraphs = numbered(300, (y) => `Route ${y} leaves at ${y % 24} and${' stops'.repeat((y * 7) % 13)}.`);

  test.each(['heading', 'size'] as const)('survive an edit elsewhere, by %s', async (chunking) => {
    const before = await chunk(paragraphs.join('\n\n'), { chunking, chunkSize: 200 });
    const edited = paragraphs.toSpliced(2, 0, 'A new paragraph. '.repeat(12).trim());
    const after = new Set((await chunk(edited.join('\n\n'), { chunking, chunkSize: 200 })).map(({ id }) => id));
    expect(before.length).toBeGreaterThan(25);
    expect(before.slice(8).filter(({ id }) => !after.has(id))).toEqual([]);
  });

  test('differ between two sources of the same text', async () => {
    const [here] = await chunk('Fares');
    const [there] = await chunksOf(clipOf('Fares'), OPTIONS, { ...PROVENANCE, identity: 'b/fares.pdf' }, o200k);
    expect(there?.id).not.toBe(here?.id);
  });
});

test('every chunk has the address and the notices, even without front matter', async () => {
  const clip = clipOf('# A\n\nOne\n\n# B\n\nTwo', SUSPECT);
  const chunks = await chunksOf(clip, { ...OPTIONS, frontMatter: false }, PROVENANCE, o200k);
  const notices = { selection: true, incomplete: expect.any(String), warning: expect.any(String) };
  expect(chunks).toMatchObject([notices, { ...notices, url: 'https://example.org/fares' }]);
  expect(chunks[0]).not.toHaveProperty('title');
});
