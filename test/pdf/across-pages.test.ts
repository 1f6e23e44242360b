import { describe, expect, test } from 'vitest';
import type { DrawPage } from './make-pdf.ts';
import { blocks, markdownOf } from './read.ts';

const HEADER = ['Route', 'Adult', 'Child'];
const rowsOf = (route: string): string[][] => [1, 2, 3].map((number) => [`${route} ${number}`, '12', '6']);
const written = (...rows: string[][]): string =>
  [HEADER, ['-', '-', '-'], ...rows].map((row) => `|${row.join('|')}|`).join('\n');

const tableAt =
  (y: number, ...rows: string[][]): DrawPage =>
  (sheet) => {
    sheet.y = y;
    sheet.rows(rows, [65, 205, 305]);
  };

describe('a table that runs over', () => {
  const start = tableAt(640, HEADER, ...rowsOf('North'));

  test.each([
    ['repeats', [HEADER]],
    ['does not repeat', []],
  ])('is joined if it %s its header', async (_, header) => {
    expect(await markdownOf(start, tableAt(60, ...header, ...rowsOf('South')))).toBe(
      blocks('<!-- page 1 -->', written(...rowsOf('North'), ...rowsOf('South')), '<!-- page 2 -->'),
    );
  });

  test('starts again under its header after three pages', async () => {
    const rest = ['South', 'East', 'West'].map((route) => tableAt(640, ...rowsOf(route)));
    expect(await markdownOf(start, ...rest)).toContain(blocks('<!-- page 4 -->', written(...rowsOf('West'))));
  });

  test('is not joined to a table with another header', async () => {
    const markdown = await markdownOf(start, tableAt(60, ['Port', 'Cars', 'Vans'], ...rowsOf('South')));
    expect(markdown).toContain(blocks('<!-- page 2 -->', '|Port|Cars|Vans|\n|-|-|-|'));
  });
});

test('the running heads of an extract are dropped, though its page numbers skip', async () => {
  const feet = ['4 Ferries of the northern isles', '10 Ferries of the northern isles', 'Chapter two: Fares 15'];
  const pages = feet.map((foot): DrawPage => (sheet) => {
    sheet.paragraph(['The ferry leaves the north quay at nine.', 'It calls at every island.']);
    sheet.text(foot, { y: 770, size: 8 });
  });
  expect(await markdownOf(...pages)).not.toMatch(/Ferries|Chapter/);
});

test('a paragraph goes on under a listing that floats to the top of the next page', async () => {
  const markdown = await markdownOf(
    (sheet) =>
      sheet.paragraph(['The ferry leaves the north quay at', 'nine and calls at every island, and'], { y: 600 }),
    (sheet) => {
      sheet.paragraph('sail(north);', { face: 'mono' });
      sheet.paragraph('Figure 1: The route.');
      sheet.paragraph('returns at noon.');
    },
  );
  expect(markdown).toContain('every island, and returns at noon.');
});
