import { PDFHexString, PDFName } from '@cantoo/pdf-lib';
import { describe, expect, test } from 'vitest';
import { makePdf, type DrawPage } from './make-pdf.ts';
import { blocks, markdownOf, read } from './read.ts';

const BODY = 'The boats run in all weathers but the very worst, and they are seldom late.';

describe('headings', () => {
  test('take their levels from size, then from numbering', async () => {
    const markdown = await markdownOf((sheet) => {
      sheet.paragraph('Winter fares', { size: 20 });
      sheet.paragraph('1 Routes', { face: 'bold' });
      sheet.paragraph(BODY);
      sheet.paragraph('1.1 North', { face: 'bold' });
      sheet.paragraph(BODY);
      sheet.paragraph('Table 1: Fares', { face: 'bold' });
      sheet.paragraph('Mind the gap at all times.', { face: 'bold' });
      sheet.paragraph(BODY);
    });
    expect(markdown).toBe(
      blocks(
        '# Winter fares',
        '## 1 Routes',
        BODY,
        '### 1.1 North',
        BODY,
        'Table 1: Fares',
        'Mind the gap at all times.',
        BODY,
      ),
    );
  });

  test('come from tags', async () => {
    const markdown = await markdownOf((sheet) => {
      sheet.paragraph('Set like the body', { tag: 'H2' });
      sheet.paragraph(BODY, { tag: 'P' });
    });
    expect(markdown).toBe(blocks('## Set like the body', BODY));
  });

  test('come from bookmarks', async () => {
    const bytes = await makePdf(
      (sheet) => {
        sheet.paragraph('Night boats', { face: 'mono' });
        sheet.paragraph(BODY);
      },
      ({ context, catalog }) => {
        const First = context.register(context.obj({ Title: PDFHexString.fromText('2. Night Boats') }));
        catalog.set(PDFName.of('Outlines'), context.obj({ First }));
      },
    );
    expect((await read(bytes)).markdown).toBe(blocks('# Night boats', BODY));
  });

  test('never come from metadata', async () => {
    const bytes = await makePdf(
      (sheet) => sheet.paragraph(BODY),
      (pdf) => {
        pdf.setTitle('Winter fares');
        pdf.setAuthor('Ada Quill');
      },
    );
    expect(await read(bytes)).toMatchObject({
      markdown: BODY,
      metadata: { title: 'Winter fares', author: 'Ada Quill' },
    });
  });
});

test('metadata that a program filled in is left out', async () => {
  const bytes = await makePdf(
    (sheet) => sheet.paragraph(BODY),
    (pdf) => {
      pdf.setTitle('Microsoft Word - fares.docx');
      pdf.setAuthor('Windows User');
    },
  );
  expect((await read(bytes)).metadata).toEqual({});
});

describe('lists', () => {
  test('nest by their indents and keep their numbers', async () => {
    const markdown = await markdownOf((sheet) => {
      sheet.text('3. Buy a ticket at the office by the bridge or');
      sheet.text('on board', { x: 71 });
      sheet.text('• Adults', { x: 80 });
      sheet.text('• Children', { x: 80 });
      sheet.paragraph('4. Board');
      sheet.paragraph(BODY);
    });
    expect(markdown).toBe(
      blocks('3. Buy a ticket at the office by the bridge or on board\n   - Adults\n   - Children\n4. Board', BODY),
    );
  });

  test('may have bullets that are drawn', async () => {
    const markdown = await markdownOf((sheet) => {
      for (const item of ['North', 'South']) {
        sheet.rectangle(62, sheet.y - 5, 3, 3, 0);
        sheet.text(item, { x: 72 });
      }
    });
    expect(markdown).toBe('- North\n- South');
  });
});

test('code keeps its indents and blank lines', async () => {
  const markdown = await markdownOf((sheet) => {
    sheet.paragraph(BODY);
    sheet.text('def fare(age):', { face: 'mono' });
    sheet.text('base  = 12', { face: 'mono', x: 84 });
    sheet.y += 13;
    sheet.text('return base', { face: 'mono', x: 84 });
  });
  expect(markdown).toBe(blocks(BODY, '```\ndef fare(age):\n    base  = 12\n\n    return base\n```'));
});

test('footnotes are tied to their marks, though each page counts from one', async () => {
  const page =
    (note: string): DrawPage =>
    (sheet) => {
      sheet.text('1', { x: sheet.text(BODY, { y: 200 }), y: 196, size: 6 });
      sheet.text(`1 ${note}`, { y: 700, size: 8 });
    };
  expect(await markdownOf(page('Ice stops them.'), page('Fog does too.'))).toBe(
    blocks(
      '<!-- page 1 -->',
      `${BODY}[^1]`,
      '[^1]: Ice stops them.',
      '<!-- page 2 -->',
      `${BODY}[^1-2]`,
      '[^1-2]: Fog does too.',
    ),
  );
});

describe('running heads', () => {
  const page =
    (head: string, foot: string): DrawPage =>
    (sheet) => {
      sheet.text(head, { y: 40 });
      sheet.text(BODY, { y: 200 });
      sheet.text(foot, { y: 770 });
    };

  test('are dropped where pages repeat them', async () => {
    const markdown = await markdownOf(page('Harbour report', 'Page 7 of 9'), page('Harbour report', 'Page 8 of 9'));
    expect(markdown).toBe(blocks('<!-- page 1 -->', BODY, '<!-- page 2 -->', BODY));
  });

  test('are kept on a single page', async () => {
    expect(await markdownOf(page('Harbour report', '7'))).toBe(blocks('Harbour report', BODY, '7'));
  });

  test('do not include numbered questions or totals', async () => {
    const markdown = await markdownOf(page('Question 1', 'Total due: 120'), page('Question 2', 'Total due: 85'));
    for (const kept of ['Question 1', 'Question 2', 'Total due: 120', 'Total due: 85'])
      expect(markdown).toContain(kept);
  });
});
