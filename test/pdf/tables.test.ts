import { describe, expect, test } from 'vitest';
import type { Sheet } from './make-pdf.ts';
import { markdownOf } from './read.ts';

const COLUMNS = [65, 205, 305];
const FARES = [
  ['Route', 'Adult', 'Child'],
  ['North', '12', '6'],
  ['South', '', '7'],
  ['West', '9', '4'],
];
const FARES_MARKDOWN = '|Route|Adult|Child|\n|-|-|-|\n|North|12|6|\n|South||7|\n|West|9|4|';

/** The rules above the given rows. */
function levelRules(sheet: Sheet, rows: number[]): void {
  for (const row of rows) sheet.line(60, 136 + 20 * row, 400, 136 + 20 * row);
}

describe('a table is found', () => {
  test.each<[string, (sheet: Sheet) => void]>([
    [
      'in a grid',
      (sheet) => {
        levelRules(sheet, [0, 1, 2, 3, 4]);
        for (const x of [60, 200, 300, 400]) sheet.line(x, 136, x, 216);
      },
    ],
    ['between three rules', (sheet) => levelRules(sheet, [0, 1, 4])],
    ['with a rule under each row', (sheet) => levelRules(sheet, [1, 2, 3, 4])],
    [
      'with every other row shaded',
      (sheet) => {
        for (const y of [136, 176]) sheet.rectangle(60, y, 340, 20, 0.9);
      },
    ],
    ['with no rules', () => {}],
  ])('%s', async (_, decorate) => {
    const markdown = await markdownOf((sheet) => {
      decorate(sheet);
      sheet.rows(FARES, COLUMNS);
    });
    expect(markdown).toBe(FARES_MARKDOWN);
  });
});

test('cells span where a rule is missing', async () => {
  const markdown = await markdownOf((sheet) => {
    levelRules(sheet, [0, 2, 3, 4]);
    sheet.line(200, 156, 400, 156);
    for (const x of [60, 200, 400]) sheet.line(x, 136, x, 216);
    sheet.line(300, 156, 300, 216);
    sheet.rows(
      [
        ['Route', 'Fare'],
        ['', 'Adult', 'Child'],
        ['North', '12', '6'],
        ['West', '9', '4'],
      ],
      COLUMNS,
    );
  });
  expect(markdown).toBe('|Route|Fare / Adult|Fare / Child|\n|-|-|-|\n|North|12|6|\n|West|9|4|');
});

test('a wrapped cell stays in its row', async () => {
  const markdown = await markdownOf((sheet) => {
    sheet.rows(
      [
        ['Route', 'Days', 'Note'],
        ['North', 'Daily', 'Calls at the island'],
      ],
      COLUMNS,
    );
    sheet.text('on request', { x: 305, y: 182 });
    sheet.y = 202;
    sheet.rows([['West', 'Sunday', 'No cars']], COLUMNS);
  });
  expect(markdown).toBe(
    '|Route|Days|Note|\n|-|-|-|\n|North|Daily|Calls at the island on request|\n|West|Sunday|No cars|',
  );
});

test('rows that have only ticks stay apart', async () => {
  const rows = [
    ['Route', 'Cars', 'Bikes', 'Dogs'],
    ['North', 'x', 'x', 'x'],
    ['South', '', 'x', 'x'],
    ['West', '', '', 'x'],
  ];
  expect(await markdownOf((sheet) => sheet.rows(rows, [65, 205, 305, 405]))).toBe(
    '|Route|Cars|Bikes|Dogs|\n|-|-|-|-|\n|North|x|x|x|\n|South||x|x|\n|West|||x|',
  );
});

describe('no table is made', () => {
  test('of a table of contents', async () => {
    const markdown = await markdownOf((sheet) =>
      sheet.rows(
        [
          ['Routes', '3'],
          ['Fares', '8'],
          ['Index', '21'],
        ],
        [60, 400],
      ),
    );
    expect(markdown).toBe('Routes 3\n\nFares 8\n\nIndex 21');
  });

  test('of the labels of a chart', async () => {
    const markdown = await markdownOf((sheet) => {
      for (const [index, height] of [60, 90, 75].entries())
        sheet.rectangle(60 + 70 * index, 220 - height, 40, height, 0.7);
      sheet.y = 175;
      sheet.rows(
        [
          ['1', '2', '3'],
          ['4', '5', '6'],
          ['7', '8', '9'],
        ],
        [75, 145, 215],
      );
    });
    expect(markdown).toBe('1 2 3\n\n4 5 6\n\n7 8 9');
  });
});

describe('a table as a browser prints it', () => {
  const header = (sheet: Sheet) => sheet.rows([['Route', 'Days', 'Note']], COLUMNS, { face: 'bold' });
  const rows = [
    ['North', 'daily', 'no cars'],
    ['South', 'weekly', 'by request'],
    ['East', 'daily', 'no dogs'],
    ['West', '', 'closed'],
  ];
  const table = `|Route|Days|Note|\n|-|-|-|\n${rows.map((cells) => `|${cells.join('|')}|`).join('\n')}`;

  test.each<[string, (sheet: Sheet) => void]>([
    ['keeps its header apart with no rule under it', (sheet) => levelRules(sheet, [0, 2, 3, 4, 5])],
    ['keeps a padded row with an empty cell apart', () => {}],
    [
      'keeps a last row with an empty cell under its last stripe',
      (sheet) => {
        for (const y of [156, 196]) for (const x of [60, 200, 300]) sheet.rectangle(x, y, x > 60 ? 100 : 140, 20, 0.9);
      },
    ],
  ])('%s', async (_, decorate) => {
    const markdown = await markdownOf((sheet) => {
      decorate(sheet);
      header(sheet);
      sheet.rows(rows, COLUMNS);
    });
    expect(markdown).toBe(table);
  });

  test('does not take in the paragraph between it and a rule above', async () => {
    const lines = ['The ferries below leave from the north pier, and call at each of the islands', 'in turn.'];
    const markdown = await markdownOf((sheet) => {
      sheet.line(60, 90, 400, 90);
      sheet.paragraph(lines, { y: 110 });
      levelRules(sheet, [1, 2, 3, 4, 5]);
      sheet.y = 150;
      header(sheet);
      sheet.rows(rows, COLUMNS);
    });
    expect(markdown).toBe(`${lines.join(' ')}\n\n${table}`);
  });

  test('keeps the drawn bullets in a cell', async () => {
    const markdown = await markdownOf((sheet) => {
      levelRules(sheet, [0, 1, 3]);
      for (const x of [60, 200, 400]) sheet.line(x, 136, x, 196);
      sheet.rows([['Route', 'Stops'], ['North']], COLUMNS);
      for (const [index, stop] of ['Iona', 'Mull'].entries()) {
        sheet.rectangle(208, 165.5 + 13 * index, 3, 3, 0);
        sheet.text(stop, { x: 218, y: 170 + 13 * index });
      }
    });
    expect(markdown).toBe('|Route|Stops|\n|-|-|\n|North|• Iona • Mull|');
  });
});
