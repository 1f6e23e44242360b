import { assert, asyncProperty, integer, property, tuple, array, uniqueArray } from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ClipError } from '../../src/clip/failure.ts';
import { MAX_PDF_BYTES, MAX_PDF_PAGES } from '../../src/pdf/limits.ts';
import { formatPageRange, parsePageRange } from '../../src/pdf/page-range.ts';
import { makePdf, type DrawPage } from './make-pdf.ts';
import { blocks, read } from './read.ts';

const saying =
  (words: string): DrawPage =>
  (sheet) =>
    sheet.paragraph(words);
const scanned: DrawPage = (sheet) => sheet.scan();
const blank: DrawPage = () => {};
const threePages = await makePdf(['One.', 'Two.', 'Three.'].map(saying));

const failure = (code: string) => ({ failure: { code } });

describe('a page range', () => {
  test.each([
    ['', [1, 2, 3, 4, 5, 6, 7]],
    ['1-3, 7', [1, 2, 3, 7]],
    ['5-', [5, 6, 7]],
    ['-2', [1, 2]],
    ['6 – 99', [6, 7]],
    ['４，２、2 1', [1, 2, 4]],
  ])('"%s" is understood', (range, pages) => {
    expect(parsePageRange(range, 7)).toEqual(pages);
  });

  test.each(['0', '8', '3-2', 'one', '-', '1-2-3'])('"%s" is refused', (range) => {
    expect(() => parsePageRange(range, 7)).toThrow('page-range');
  });

  test('is read as it is written', async () => {
    await assert(
      property(uniqueArray(integer({ min: 1, max: 20 }), { minLength: 1 }), (pages) => {
        const ascending = pages.toSorted((a, b) => a - b);
        expect(parsePageRange(formatPageRange(ascending), 20)).toEqual(ascending);
      }),
    );
  });

  test('gives those pages, and says so', async () => {
    expect(await read(threePages, { pages: '2-' })).toMatchObject({
      markdown: blocks('<!-- page 2 -->', 'Two.', '<!-- page 3 -->', 'Three.'),
      plainText: 'Two.\nThree.',
      gaps: [{ kind: 'page-range', pages: '2-3' }],
      pageCount: 3,
    });
  });
});

test('progress is by page, and a cancelled job reads no more', async () => {
  const controller = new AbortController();
  const progress: string[] = [];
  const onProgress = (done: number, total: number): void => {
    progress.push(`${done}/${total}`);
    if (done === 2) controller.abort();
  };
  await expect(read(threePages, { signal: controller.signal, onProgress })).rejects.toMatchObject(failure('cancelled'));
  expect(progress).toEqual(['0/3', '1/3', '2/3']);
});

test('pages without text are named, but not blank ones', async () => {
  const { gaps } = await read(await makePdf([saying('One.'), scanned, scanned, blank]));
  expect(gaps).toEqual([{ kind: 'pages-without-text', pages: '2-3' }]);
});

test('a password is asked for, and checked', async () => {
  const bytes = await makePdf(saying('Locked.'), (pdf) => pdf.encrypt({ userPassword: 'open', ownerPassword: 'own' }));
  await expect(read(bytes)).rejects.toMatchObject(failure('password-needed'));
  await expect(read(bytes, { password: 'shut' })).rejects.toMatchObject(failure('password-wrong'));
  expect((await read(bytes, { password: 'open' })).markdown).toBe('Locked.');
});

test.each([
  ['a scan', 'pdf-scanned', () => makePdf(scanned)],
  [
    'a scan with a stamp',
    'pdf-scanned',
    () =>
      makePdf((sheet) => {
        sheet.scan();
        sheet.text('EXHIBIT 0042', { y: 780 });
      }),
  ],
  ['a blank page', 'empty', () => makePdf(blank)],
  ['no bytes', 'pdf-damaged', () => new Uint8Array()],
  ['a web page', 'pdf-damaged', () => new TextEncoder().encode('<!doctype html><p>Sign in')],
  ['a file cut short', 'pdf-damaged', () => threePages.slice(0, 200)],
  ['too many bytes', 'pdf-too-large', () => new Uint8Array(MAX_PDF_BYTES + 1)],
  [
    'too many pages',
    'pdf-too-large',
    () => makePdf(blank, (pdf) => Array.from({ length: MAX_PDF_PAGES }, () => pdf.addPage())),
  ],
])('%s fails as %s', async (_, code, make) => {
  await expect(read(await make())).rejects.toMatchObject(failure(code));
});

test('a file with spoilt bytes is read, or fails with a cause', async () => {
  const edits = array(tuple(integer({ min: 0, max: threePages.length - 1 }), integer({ min: 0, max: 255 })), {
    minLength: 1,
  });
  await assert(
    asyncProperty(edits, async (changes) => {
      const bytes = threePages.slice();
      for (const [index, value] of changes) bytes[index] = value;
      await read(bytes).catch((error: unknown) => expect(error).toBeInstanceOf(ClipError));
    }),
    { seed: 1 },
  );
});

test('no word is lost or doubled, wherever words and rules lie', async () => {
  const spots = uniqueArray(integer({ min: 0, max: 119 }), { minLength: 1, maxLength: 80, size: 'max' });
  const rules = array(tuple(integer({ min: 0, max: 20 }), integer({ min: 0, max: 6 }), integer({ min: 1, max: 6 })), {
    maxLength: 12,
  });
  await assert(
    asyncProperty(spots, rules, async (places, lines) => {
      const bytes = await makePdf((sheet) => {
        for (const [row, column, length] of lines) {
          const [x, y] = [56 + 70 * column, 139 + 15 * row];
          sheet.line(x, y, x + 70 * length, y);
          sheet.line(x, y, x, y + 15 * length);
        }
        for (const place of places)
          sheet.text(`W${place}w`, { x: 60 + 70 * (place % 6), y: 150 + 15 * Math.floor(place / 6) });
      });
      const words = JSON.stringify((await read(bytes)).tree).match(/W\d+w/g) ?? [];
      expect(words.toSorted()).toEqual(places.map((place) => `W${place}w`).toSorted());
    }),
    { seed: 1 },
  );
});
