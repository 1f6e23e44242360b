import { expect, test } from 'vitest';
import { clipOffice } from './clip-office.ts';
import { makeEpub } from './make-office.ts';

const clip = (body: string, css?: string) => clipOffice(makeEpub('Ferries', body, css), 'epub');

test('a book has its title once, and its metadata', async () => {
  expect(await clip('<h1>Ferries</h1><p>Cheap.</p>')).toMatchObject({
    markdown: '# Ferries\n\nCheap.',
    metadata: { title: 'Ferries', author: 'Ada Quill' },
  });
});

test.each([
  '<span class="gone">Secret</span>',
  '<span style="visibility: hidden">Secret</span>',
  '<span style="color: red" hidden="hidden">Secret</span>',
])('%s is removed and reported', async (hidden) => {
  expect(await clip(`<p>Write display: none to hide.${hidden}</p>`, '.gone { display: none }')).toMatchObject({
    markdown: '# Ferries\n\nWrite display: none to hide.',
    removed: ['Secret'],
  });
});
