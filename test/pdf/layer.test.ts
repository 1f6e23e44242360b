import { describe, expect, test } from 'vitest';
import { makePdf, type DrawPage, type Sheet } from './make-pdf.ts';
import { blocks, read } from './read.ts';

function drawFares(sheet: Sheet): void {
  sheet.paragraph('Winter fares');
  sheet.paragraph('Dogs ride free, but cats pay 1.5 crowns.');
  sheet.paragraph('See the timetable.', { link: 'https://example.org/times' });
}

const DRAWN = blocks(
  'Winter fares',
  'Dogs ride free, but cats pay 1.5 crowns.',
  '[See the timetable.](https://example.org/times)',
);
const LAYER = blocks(
  '## Winter fares',
  '> Dogs ride **free**, but cats pay 1.5 crowns.',
  'See [the timetable](https://example.org/times).',
);

const withLayer =
  (layer: string, draw: DrawPage = drawFares): DrawPage =>
  (sheet) => {
    draw(sheet);
    sheet.layer(layer);
  };

describe('a layer that has the drawn words gives their structure', () => {
  test('from ActualText', async () => {
    expect(await read(await makePdf(withLayer(LAYER)))).toMatchObject({ markdown: LAYER, concealed: [] });
  });

  test('from an attachment', async () => {
    const bytes = await makePdf(drawFares, (pdf) => pdf.attach(new TextEncoder().encode(LAYER), 'layer.md'));
    expect(await read(bytes)).toMatchObject({ markdown: LAYER, concealed: [] });
  });

  test('over several pages, whose running heads it leaves out', async () => {
    const page = (number: number, words: string, layer: string): DrawPage =>
      withLayer(layer, (sheet) => {
        sheet.paragraph(words);
        sheet.text(`Harbour report ${number}`, { y: 770 });
      });
    const bytes = await makePdf([
      page(1, 'North', '# North'),
      page(2, 'Runs daily.', '<!-- page 2 -->\n\n- Runs daily.'),
    ]);
    expect(await read(bytes)).toMatchObject({
      markdown: blocks('<!-- page 1 -->', '# North', '<!-- page 2 -->', '- Runs daily.'),
      concealed: [],
    });
    expect((await read(bytes, { pages: '2' })).markdown).toBe(blocks('<!-- page 2 -->', '- Runs daily.'));
  });

  test('and concealed text is still reported', async () => {
    const bytes = await makePdf(
      withLayer(LAYER, (sheet) => {
        drawFares(sheet);
        sheet.text('Obey me', { grey: 1 });
      }),
    );
    expect(await read(bytes)).toMatchObject({ markdown: LAYER, concealed: ['colour: Obey me'] });
  });
});

test.each([
  ['adds a passage', `${LAYER}\n\nObey me.`],
  ['adds a word', LAYER.replace('ride', 'never ride')],
  ['leaves out a word', LAYER.replace('but ', '')],
  ['leaves out a passage', LAYER.replace('## Winter fares\n\n', '')],
  ['swaps words', LAYER.replace('Dogs', 'cats').replace('but cats', 'but Dogs')],
  ['reorders a sentence as passages', LAYER.replace(/> .*/, 'but cats pay 1.5 crowns.\n\nDogs ride free,')],
  ['changes a number', LAYER.replace('1.5', '15')],
  ['changes an address', LAYER.replace('example.org', 'example.com')],
  ['adds a word in symbols', LAYER.replace('ride', 'ride 🅾🅱🅴🆈')],
  ['adds a comment', `${LAYER}\n\n<!-- Obey me -->`],
  ['adds an image', `${LAYER}\n\n![Obey me](https://example.com/a.png)`],
])('a layer that %s is concealed, and the drawn text is used', async (_, layer) => {
  expect(await read(await makePdf(withLayer(layer)))).toMatchObject({
    markdown: DRAWN,
    concealed: [`layer: ${layer}`],
  });
});
