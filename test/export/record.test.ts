import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { chunksOf } from '../../src/export/chunks.ts';
import { buildRecord } from '../../src/export/record.ts';
import { clipOf, FINDING, o200k, OPTIONS, PROVENANCE, SUSPECT } from './samples.ts';

const BLOCKS = {
  heading: '# Fares',
  paragraph: 'Cheap.[^1]',
  list: '- a\n\n  b\n- c',
  quote: '> Cold.',
  code: '```js\nfare();\n\nfare();\n```',
  table: '|a|b|\n|-|-|\n|1|2|',
  math: '$$a^2$$',
  rule: '---',
  html: '<div>Raw</div>',
  note: '[^1]: Mostly.\n\n    Not always.',
};
const MARKDOWN = ['<!-- page 4 -->', ...Object.values(BLOCKS)].join('\n\n');

const recordOf = (markdown: string, provenance = PROVENANCE) =>
  buildRecord(clipOf(markdown, SUSPECT), OPTIONS, provenance, o200k);
const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

test('blocks are typed, and know their page', async () => {
  const { blocks } = await recordOf(MARKDOWN);
  expect(blocks).toMatchObject(Object.entries(BLOCKS).map(([kind, markdown]) => ({ kind, markdown, pages: [4] })));
});

test('a later clip of an unchanged source differs only in its time', async () => {
  const capturedAt = '2027-01-01T00:00:00.000Z';
  expect(await recordOf(MARKDOWN, { ...PROVENANCE, capturedAt })).toEqual({
    ...(await recordOf(MARKDOWN)),
    capturedAt,
  });
});

test('new wording changes the hash of the Markdown, and a new heading that of the structure', async () => {
  const { sha256: before } = await recordOf('# Fares\n\nCheap.');
  expect(before).toEqual({ markdown: sha256('# Fares\n\nCheap.'), structure: sha256('# Fares\nparagraph') });
  expect((await recordOf('# Fares\n\nDear.')).sha256.structure).toBe(before.structure);
  expect((await recordOf('## Fares\n\nCheap.')).sha256.structure).not.toBe(before.structure);
});

test('the id tells two sources apart without giving away where they are', async () => {
  const record = await recordOf('Fares', { ...PROVENANCE, identity: 'private/fares.pdf' });
  expect(record.id).not.toBe((await recordOf('Fares', { ...PROVENANCE, identity: 'old/fares.pdf' })).id);
  expect(JSON.stringify(record)).not.toContain('private');
});

test('a finding has its kind, place and hash', async () => {
  const { guard } = await recordOf('Fares');
  expect(guard.findings).toMatchObject([{ kind: 'concealed', element: 17, page: 2, sha256: sha256(FINDING.excerpt) }]);
});

describe('docs/record.md lists each field with its type', () => {
  const manual = readFileSync(new URL('../../docs/record.md', import.meta.url), 'utf8');
  const metadata = { title: 'Fares', url: 'https://example.org', author: 'Ada Quill', published: '2026-11-01' };
  const clip = clipOf(MARKDOWN, { ...SUSPECT, metadata });
  const options = { ...OPTIONS, tokenizer: 'other' } as const;
  const provenance = { ...PROVENANCE, original: { extension: 'pdf', content: new Blob(['%PDF']) } };

  function documented(heading: string): Set<string> {
    const section = manual.split(/^## /m).find((text) => text.startsWith(`${heading}\n`)) ?? '';
    const rows = section.matchAll(/^\| `([\w.[\]]+)` \| ([\w[\]]+)\?? \|/gm);
    return new Set(rows.map(([, path, type]) => `${path}: ${type}`));
  }

  function fieldsIn(value: unknown, path = ''): string[] {
    if (Array.isArray(value)) {
      const isOfObjects = typeof value[0] === 'object';
      return isOfObjects ? value.flatMap((item) => fieldsIn(item, `${path}[]`)) : [`${path}: ${typeof value[0]}[]`];
    }
    if (typeof value !== 'object' || !value) return value === undefined ? [] : [`${path}: ${typeof value}`];
    return Object.entries(value).flatMap(([key, child]) => fieldsIn(child, path ? `${path}.${key}` : key));
  }

  test('of a record', async () => {
    expect(documented('Records')).toEqual(new Set(fieldsIn(await buildRecord(clip, options, provenance, o200k))));
  });

  test('of a chunk', async () => {
    const [chunk] = await chunksOf(clip, options, provenance, o200k);
    expect(documented('Chunks')).toEqual(new Set(fieldsIn(chunk)));
  });
});
