import { describe, expect, test } from 'vitest';
import { blocks, markdownOf } from './read.ts';

describe('accounts', () => {
  test('figures under short rules keep their labels, a row for each', async () => {
    const markdown = await markdownOf((sheet) => {
      for (const y of [156, 196, 236]) sheet.line(250, y, 400, y);
      const rows = [
        ['', '2026', '2025'],
        ['Fares', '120', '110'],
        ['Freight', '30', '20'],
        ['Revenue', '150', '130'],
        ['Fuel', '(40)', '(35)'],
        ['Profit', '110', '95'],
      ];
      sheet.rows(rows, [60, 270, 360]);
    });
    expect(markdown).toBe(
      '||2026|2025|\n|-|-|-|\n|Fares|120|110|\n|Freight|30|20|\n|Revenue|150|130|\n|Fuel|(40)|(35)|\n|Profit|110|95|',
    );
  });

  test('a currency sign that is set apart stays with its amount', async () => {
    const markdown = await markdownOf((sheet) => {
      const rows = [
        ['Item', '', '2026'],
        ['Fares', '$', '120'],
        ['Freight', '', '30'],
        ['Revenue', '$', '150'],
      ];
      sheet.rows(rows, [60, 230, 270]);
    });
    expect(markdown).toBe('|Item|2026|\n|-|-|\n|Fares|$ 120|\n|Freight|30|\n|Revenue|$ 150|');
  });
});

describe('a tax form', () => {
  test('keeps each amount on the line of its label, though only the amounts are in a grid', async () => {
    const markdown = await markdownOf((sheet) => {
      for (const y of [136, 156, 176, 196]) sheet.line(340, y, 440, y);
      for (const x of [340, 365, 440]) sheet.line(x, 136, x, 196);
      const rows = [
        ['1', 'Gross receipts', '1', '520'],
        ['2', 'Returns', '2', '20'],
        ['3', 'Net receipts', '3', '500'],
      ];
      sheet.rows(rows, [60, 80, 345, 400]);
    });
    expect(markdown).toBe('|1|Gross receipts|1|520|\n|-|-|-|-|\n|2|Returns|2|20|\n|3|Net receipts|3|500|');
  });

  test('keeps a tick box out of the table that it touches', async () => {
    const markdown = await markdownOf((sheet) => {
      sheet.raw('100 665 9 9 re S');
      sheet.text('Spouse', { x: 115, y: 133 });
      for (const y of [136, 156, 176]) sheet.line(60, y, 400, y);
      for (const x of [60, 200, 400]) sheet.line(x, 136, x, 176);
      sheet.y = 150;
      const rows = [
        ['Name', 'Relationship'],
        ['Ada', 'Daughter'],
      ];
      sheet.rows(rows, [65, 205]);
    });
    expect(markdown).toBe(blocks('Spouse', '|Name|Relationship|\n|-|-|\n|Ada|Daughter|'));
  });

  test('keeps a note in the margin apart from the line that it is level with', async () => {
    const markdown = await markdownOf((sheet) => {
      sheet.paragraph(['Attach Form', 'W-2 here if tax', 'was withheld.'], { x: 40, y: 150 });
      sheet.y = 150;
      sheet.rows([['10', 'Taxable refunds of state and local income taxes']], [130, 155]);
    });
    expect(markdown).toBe(
      blocks('Attach Form W-2 here if tax was withheld.', '10 Taxable refunds of state and local income taxes'),
    );
  });

  test('keeps the box of a line on that line, and lettered lines apart', async () => {
    const markdown = await markdownOf((sheet) => {
      sheet.rows([['8a Interest', '8a', 'of which taxable under the rules for residents']], [60, 180, 240]);
      sheet.text('b Dividends paid to you by a company', { y: 163 });
    });
    expect(markdown).toBe(
      blocks('8a Interest 8a of which taxable under the rules for residents', 'b Dividends paid to you by a company'),
    );
  });
});
