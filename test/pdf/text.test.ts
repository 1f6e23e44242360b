import { degrees, PDFString } from '@cantoo/pdf-lib';
import { describe, expect, test } from 'vitest';
import { makePdf } from './make-pdf.ts';
import { blocks, markdownOf, read } from './read.ts';

describe('paragraphs', () => {
  test('end at a gap, an indent or a short line', async () => {
    const markdown = await markdownOf((sheet) => {
      sheet.paragraph([
        'The ferry leaves the north quay at six in the',
        'morning and is back before the lamps are lit.',
      ]);
      sheet.text('Tickets are sold on board and at the office by');
      sheet.text('the bridge, which is shut on public holidays.');
      sheet.text('Dogs travel free of charge on all the boats.', { x: 72 });
      sheet.text('Cats do not.');
      sheet.text('Bicycles go on the lower deck with the cars.');
    });
    expect(markdown).toBe(
      blocks(
        'The ferry leaves the north quay at six in the morning and is back before the lamps are lit.',
        'Tickets are sold on board and at the office by the bridge, which is shut on public holidays.',
        'Dogs travel free of charge on all the boats. Cats do not.',
        'Bicycles go on the lower deck with the cars.',
      ),
    );
  });

  test('lose the hyphens of broken words, and keep those that the document spells', async () => {
    const markdown = await markdownOf((sheet) =>
      sheet.paragraph([
        'Each roll-on ferry has its own winter time-',
        'table, and the newest of them is a big roll-',
        'on ferry.',
      ]),
    );
    expect(markdown).toBe(
      'Each roll-on ferry has its own winter timetable, and the newest of them is a big roll-on ferry.',
    );
  });

  const left = [
    'The first column starts here and it goes',
    'on for a few lines before it runs out of',
    'room at the foot of the page and has to',
    'make its way over the gutter and on to',
  ];
  const right = [
    'the second column, where it carries on',
    'for about as long as it did in the first',
    'one, and then at long last it comes to',
    'an end.',
  ];

  test.each(['by column', 'by row'])('cross from one column to the next, painted %s', async (order) => {
    const markdown = await markdownOf((sheet) => {
      sheet.text('A title that runs across both of the columns', { size: 20, y: 110 });
      const lines = [left, right].flatMap((column, x) =>
        column.map((text, y) => ({ text, x: 60 + 200 * x, y: 150 + 13 * y })),
      );
      for (const { text, x, y } of order === 'by row' ? lines.toSorted((a, b) => a.y - b.y) : lines)
        sheet.text(text, { x, y });
    });
    expect(markdown).toBe(blocks('# A title that runs across both of the columns', [...left, ...right].join(' ')));
  });

  test('cross from one page to the next, and the mark follows', async () => {
    const markdown = await markdownOf(
      (sheet) => sheet.paragraph(left),
      (sheet) => {
        sheet.paragraph(right);
        sheet.paragraph('Another paragraph.');
      },
    );
    expect(markdown).toBe(
      blocks('<!-- page 1 -->', [...left, ...right].join(' '), '<!-- page 2 -->', 'Another paragraph.'),
    );
  });
});

describe('scripts', () => {
  test('Japanese lines join without a space', async () => {
    const markdown = await markdownOf((sheet) => sheet.paragraph(['日本語の文章は単語の間に空白を', '入れません。']));
    expect(markdown).toBe('日本語の文章は単語の間に空白を入れません。');
  });

  test('Hebrew is in logical order, with numbers and Latin words the right way round', async () => {
    const markdown = await markdownOf((sheet) => sheet.text('םויה New York םע 123 םלוע םולש'));
    expect(markdown).toBe('שלום עולם 123 עם New York היום');
  });

  test('a font that names one of the standard character maps is decoded', async () => {
    const markdown = await markdownOf((sheet) => {
      const { context } = sheet.page.doc;
      const CIDSystemInfo = { Registry: PDFString.of('Adobe'), Ordering: PDFString.of('Japan1'), Supplement: 2 };
      const glyphs = {
        Subtype: 'CIDFontType0',
        BaseFont: 'Mincho',
        CIDSystemInfo,
        FontDescriptor: { FontName: 'Mincho', Flags: 6 },
      };
      const font = context.obj({
        Type: 'Font',
        Subtype: 'Type0',
        Encoding: 'UniJIS-UCS2-H',
        DescendantFonts: [glyphs],
      });
      const name = sheet.page.node.newFontDictionary('F', context.register(font)).toString();
      sheet.raw(`BT ${name} 12 Tf 60 600 Td <65e5672c8a9e> Tj ET`);
    });
    expect(markdown).toBe('日本語');
  });

  test('ligatures become letters', async () => {
    expect(await markdownOf((sheet) => sheet.text('oﬃce ﬁles'))).toBe('office files');
  });
});

describe('words', () => {
  test('keep their links, code and exponents', async () => {
    const markdown = await markdownOf((sheet) => {
      let x = sheet.text('See ', { y: 200 });
      x = sheet.text('the fares', { x, y: 200, link: 'https://example.org/fares' });
      x = sheet.text(' or call ', { x, y: 200 });
      x = sheet.text('area()', { x, y: 200, face: 'mono' });
      x = sheet.text(' for m', { x, y: 200 });
      sheet.text('2', { x, y: 196, size: 7 });
    });
    expect(markdown).toBe('See [the fares](https://example.org/fares) or call `area()` for m²');
  });

  test('are read once when they are painted twice', async () => {
    const markdown = await markdownOf((sheet) => {
      sheet.text('Shadowed words', { y: 200 });
      sheet.text('Shadowed words', { x: 60.4, y: 200.4 });
    });
    expect(markdown).toBe('Shadowed words');
  });

  test('stay whole when their letters are spaced out', async () => {
    const markdown = await markdownOf((sheet) => {
      sheet.raw('2.5 Tc');
      sheet.text('Widely spaced');
    });
    expect(markdown).toBe('Widely spaced');
  });

  test('are read on a page that is turned', async () => {
    const bytes = await makePdf(
      (sheet) => sheet.paragraph(['This page lies on its side, but the', 'lines are still read in order.']),
      (pdf) => pdf.getPage(0).setRotation(degrees(90)),
    );
    expect((await read(bytes)).markdown).toBe('This page lies on its side, but the lines are still read in order.');
  });
});

test('a form gives its values beside their labels, but no password', async () => {
  const bytes = await makePdf(
    (sheet) => {
      sheet.text('Name of the passenger:', { y: 200 });
      sheet.text('Return ticket', { x: 78, y: 250 });
      sheet.text('Secret word:', { y: 300 });
    },
    (pdf) => {
      const [form, page] = [pdf.getForm(), pdf.getPage(0)];
      const name = form.createTextField('name');
      name.setText('Ada Quill');
      name.addToPage(page, { x: 200, y: 596, width: 150, height: 14 });
      const box = form.createCheckBox('return');
      box.addToPage(page, { x: 60, y: 548, width: 10, height: 10 });
      box.check();
      const secret = form.createTextField('secret');
      secret.setText('swordfish');
      secret.enablePassword();
      secret.addToPage(page, { x: 200, y: 496, width: 150, height: 14 });
    },
  );
  expect((await read(bytes)).markdown).toBe(
    blocks('Name of the passenger: Ada Quill', '☑ Return ticket', 'Secret word:'),
  );
});
