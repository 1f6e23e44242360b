import { expect, test } from 'vitest';
import { makePdf, type Sheet } from './make-pdf.ts';
import { blocks, markdownOf, read } from './read.ts';

const drawUnmapped = (sheet: Sheet): void => sheet.paragraph(Array.from({ length: 5 }, () => '\u0001\u0002\u0003!'));

test('text in a font that maps no glyphs gives way to a marker', async () => {
  const markdown = await markdownOf((sheet) => {
    sheet.paragraph('Dogs ride free.', { face: 'bold' });
    drawUnmapped(sheet);
  });
  expect(markdown).toMatch(/Dogs ride free\.\n\n\\?\[unreadable text\\?\]$/);
});

test('a file with only such text fails', async () => {
  await expect(markdownOf(drawUnmapped)).rejects.toMatchObject({ failure: { code: 'pdf-scanned' } });
});

test('words piled on one spot are concealed', async () => {
  const bytes = await makePdf((sheet) => {
    sheet.paragraph('Dogs ride free.');
    for (let number = 100; number < 300; number++) sheet.text(String(number), { y: 400 });
  });
  expect(await read(bytes)).toMatchObject({
    markdown: 'Dogs ride free.',
    concealed: [expect.stringMatching(/^covered: 100 101/)],
  });
});

test('the entries of an index stay apart', async () => {
  const entries = ['anchors, 12, 85–94', 'berths, 7, 310n', 'cabins, 44', 'decks, 101, 2', 'engines, 9', 'fares, 30'];
  expect(await markdownOf((sheet) => sheet.paragraph(entries))).toBe(blocks(...entries));
});

test('a title on a band ends the columns above it', async () => {
  const column = (name: string): string[] =>
    Array.from({ length: 5 }, (_, line) =>
      line === 0 ? `${name} starts here and runs on for` : 'one more line of the column.',
    );
  const markdown = await markdownOf((sheet) => {
    sheet.paragraph(column('Alpha'), { y: 150 });
    sheet.paragraph(column('Beta'), { x: 320, y: 150 });
    sheet.rectangle(55, 280, 480, 30, 0.8);
    sheet.text('Quiz', { y: 300, size: 16 });
    sheet.paragraph(column('Gamma'), { y: 340 });
    sheet.paragraph(column('Delta'), { x: 320, y: 340 });
  });
  expect(markdown.match(/[A-Z]\w+/g)).toEqual(['Alpha', 'Beta', 'Quiz', 'Gamma', 'Delta']);
});

test("a form's labelled boxes are not a table", async () => {
  const labels = [
    ['First name', 'Last name', 'Born'],
    ['Street', 'Town', 'Country'],
  ];
  const bytes = await makePdf(
    (sheet) => {
      for (const y of [138, 168, 198]) sheet.line(60, y, 480, y);
      for (const x of [60, 200, 340, 480]) sheet.line(x, 138, x, 198);
      for (const [index, row] of labels.entries()) {
        sheet.y = 148 + 30 * index;
        sheet.rows([row], [65, 205, 345]);
      }
    },
    (pdf) =>
      pdf
        .getForm()
        .createTextField('name')
        .addToPage(pdf.getPage(0), { x: 65, y: 635, width: 99, height: 12, borderWidth: 0 }),
  );
  expect((await read(bytes)).markdown).not.toContain('|');
});
