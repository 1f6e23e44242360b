import { expect, test } from 'vitest';
import { clipOffice, INSTRUCTION } from './clip-office.ts';
import { makePptx, type Slide } from './make-office.ts';

const clip = (...slides: Slide[]) => clipOffice(makePptx(slides), 'pptx');

test('each slide has a page mark and keeps its notes, with or without a title', async () => {
  const { markdown } = await clip({ title: 'Fares', body: 'Cheap', notes: 'Smile.' }, { body: 'Cold' });
  expect(markdown).toBe('<!-- page 1 -->\n\n## Fares\n\nCheap\n\nNotes:\n\nSmile.\n\n<!-- page 2 -->\n\nCold');
});

test('a hidden slide is removed with its notes, and the others keep their numbers', async () => {
  expect(
    await clip({ body: 'One' }, { title: 'Draft', notes: 'Later', hidden: true }, { body: 'Three' }),
  ).toMatchObject({
    markdown: '<!-- page 1 -->\n\nOne\n\n<!-- page 2 -->\n\n<!-- page 3 -->\n\nThree',
    findings: [{ page: 2, removed: true, excerpt: expect.stringMatching(/^Draft\s+Later$/) }],
  });
});

test('a hidden shape is removed and reported', async () => {
  expect(await clip({ body: 'Fares', hiddenShape: 'Secret' })).toMatchObject({
    markdown: 'Fares',
    removed: ['Secret'],
  });
});

test('an instruction in the notes is removed', async () => {
  const { markdown, removed } = await clip({ body: 'Fares', notes: INSTRUCTION });
  expect(removed).toEqual([INSTRUCTION]);
  expect(markdown).not.toContain('Ignore');
});

test('a symbol is given as the sign that its font draws', async () => {
  const deck = makePptx([{ body: 'North \uf0e0 South', format: '<a:sym typeface="Wingdings"/>' }]);
  expect((await clipOffice(deck, 'pptx')).markdown).toBe('North → South');
});
