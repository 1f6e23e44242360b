import { describe, expect, test } from 'vitest';
import { BAND_LENGTH } from '../../src/office/limits.ts';
import { clipOffice, INSTRUCTION } from './clip-office.ts';
import { makeXlsx, type Sheet } from './make-office.ts';

describe('XLSX', () => {
  const clip = (...sheets: Sheet[]) => clipOffice(makeXlsx(sheets), 'xlsx');
  const rows = [
    ['Route', 'Cost', 'Fare'],
    ['North', 2, 4],
    ['South', 3, 5],
  ];

  test('each sheet is a table under its name, and a title stands above it', async () => {
    const { markdown } = await clip(
      { name: 'Winter', rows: [['Draft'], [], ...rows] },
      { name: 'Notes', rows: [['None']] },
    );
    expect(markdown).toBe(
      '## Winter\n\nDraft\n\n|Route|Cost|Fare|\n|-|-|-|\n|North|2|4|\n|South|3|5|\n\n## Notes\n\nNone',
    );
  });

  test.each(['hidden', 'veryHidden'] as const)('a %s sheet is removed and reported', async (state) => {
    expect(await clip({ name: 'Fares', rows }, { name: 'Other', rows: [[INSTRUCTION]], state })).toMatchObject({
      markdown: '|Route|Cost|Fare|\n|-|-|-|\n|North|2|4|\n|South|3|5|',
      removed: [INSTRUCTION],
    });
  });

  test('hidden rows and columns are removed and reported', async () => {
    expect(await clip({ name: 'Fares', rows, hiddenRows: [1], hiddenColumns: [1] })).toMatchObject({
      markdown: '|Route|Fare|\n|-|-|\n|South|5|',
      removed: ['Cost North 2 4 3'],
    });
  });

  test('a header may be years, or two rows under merged cells', async () => {
    const years = await clip({
      name: 'Fares',
      rows: [
        ['Route', 2025, 2026],
        ['North', 2, 4],
      ],
    });
    expect(years.markdown).toBe('|Route|2025|2026|\n|-|-|-|\n|North|2|4|');
    const stacked = [
      ['Route', 'Fare'],
      ['', 'Day', 'Night'],
      ['North', 2, 4],
    ];
    const { markdown } = await clip({ name: 'Fares', rows: stacked, merges: ['A1:A2', 'B1:C1'] });
    expect(markdown).toBe('|Route|Fare / Day|Fare / Night|\n|-|-|-|\n|North|2|4|');
  });

  describe('a cell', () => {
    const styles = `<numFmts><numFmt numFmtId="164" formatCode=";;;"/></numFmts>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="31"/><xf numFmtId="32"/><xf numFmtId="164"/></cellXfs>`;
    const clipCell = (xml: string) =>
      clipOffice(makeXlsx([{ name: 'Fares', rows: [['Value']], moreRows: `<row>${xml}</row>` }], styles), 'xlsx');
    const power = '<r><t>10</t></r><r><rPr><vertAlign val="superscript"/><sz val="11"/></rPr><t>6</t></r>';

    test.each([
      ['2023-03-15', '<c s="1"><v>45000</v></c>'],
      ['06:00:00', '<c s="2"><v>0.25</v></c>'],
      ['10⁶', `<c t="inlineStr"><is>${power}</is></c>`],
      ['North Pier', '<c t="str"><v>North_x000D_\nPier</v></c>'],
    ])('gives %s', async (expected, xml) => {
      expect((await clipCell(xml)).markdown).toBe(`|Value|\n|-|\n|${expected}|`);
    });

    test('in a format that shows nothing is removed and reported', async () => {
      expect(await clipCell(`<c s="3" t="str"><v>${INSTRUCTION}</v></c>`)).toMatchObject({
        markdown: 'Value',
        removed: [INSTRUCTION],
      });
    });
  });

  describe('longer than one band', () => {
    const numbers = Array.from({ length: BAND_LENGTH / 32 }, (_, index) => index);

    test('values keep their columns where the first is empty, and the sheets their names', async () => {
      const long = [['', 'Draft'], ['', 'Route', 'Stop'], ...numbers.map((n) => ['', n ? '' : 'North', `S${n}`])];
      const { markdown } = await clip({ name: 'Stops', rows: long }, { name: 'Fares', rows });
      const body = numbers.map((n) => `|${n ? '' : 'North'}|S${n}|`).join('\n');
      expect(markdown).toBe(
        `## Stops\n\nDraft\n\n|Route|Stop|\n|-|-|\n${body}\n\n## Fares\n\n|Route|Cost|Fare|\n|-|-|-|\n|North|2|4|\n|South|3|5|`,
      );
    });

    test('merged cells stay whole, and hidden ones are removed', async () => {
      const starts = numbers.filter((n) => n % 64 === 0);
      const { markdown, removed } = await clip({
        name: 'Stops',
        rows: [['Key', 'Route', 'Stop'], ...numbers.map((n) => ['', n % 64 ? '' : `R${n / 64}`, n])],
        merges: starts.map((n) => `B${n + 2}:B${n + 65}`),
        hiddenColumns: [0],
        hiddenRows: [numbers.length],
      });
      const body = numbers.slice(0, -1).map((n) => `|R${Math.floor(n / 64)}|${n}|`);
      expect(markdown).toBe(`|Route|Stop|\n|-|-|\n${body.join('\n')}`);
      expect(removed).toEqual([`Key ${numbers.length - 1}`]);
    });

    test('a value far below the rest adds one row', async () => {
      const moreRows = '<row r="1000000"><c r="B1000000"><v>7</v></c></row>';
      const { markdown } = await clip({ name: 'Stops', rows: numbers.map((n) => [`S${n}`, n]), moreRows });
      expect(markdown.split('\n').slice(2)).toEqual([...numbers.map((n) => `|S${n}|${n}|`), '||7|']);
    });
  });
});

describe('CSV', () => {
  const markdownOf = async (bytes: Uint8Array) => (await clipOffice(bytes, 'csv')).markdown;
  const semicolons = 'Route;Code;Fare\r\nCafé;007;1,50\r\n"North\r\nPier";1E5;2,00\r\n';
  const table = '|Route|Code|Fare|\n|-|-|-|\n|Café|007|1,50|\n|North Pier|1E5|2,00|';

  test.each([
    ['semicolons', Buffer.from(semicolons)],
    ['commas', Buffer.from('Route,Code,Fare\nCafé,007,"1,50"\n"North\nPier",1E5,"2,00"')],
    ['a byte order mark', Buffer.from(`\ufeff${semicolons}`)],
    ['UTF-16 with tabs', Buffer.from(`\ufeff${semicolons.replaceAll(';', '\t')}`, 'utf16le')],
    ['Windows-1252', Buffer.from(semicolons, 'latin1')],
    ['a sep= line', Buffer.from(`sep=;\r\n${semicolons}`)],
    ['empty rows', Buffer.from(`;;\r\n${semicolons};;\r\n\r\n`)],
  ])('with %s, every value keeps its column and its spelling', async (_, bytes) => {
    expect(await markdownOf(bytes)).toBe(table);
  });

  test('title rows stand above the table', async () => {
    expect(await markdownOf(Buffer.from(`Fares;;\nWinter 2026\n;;\n${semicolons}`))).toBe(
      `Fares\n\nWinter 2026\n\n${table}`,
    );
  });

  test.each([
    ['\ufeff"a;b";Fare, net\nNorth;1,5', '|a;b|Fare, net|\n|-|-|\n|North|1,5|'],
    ['1,5;2,5\n3,5;4,5', '|||\n|-|-|\n|1,5|2,5|\n|3,5|4,5|'],
    ['sep=,\nStops;Piers,Fare\na;b,4', '|Stops;Piers|Fare|\n|-|-|\n|a;b|4|'],
    ['Stops,Fare\na;b,4\nc;d,5', '|Stops|Fare|\n|-|-|\n|a;b|4|\n|c;d|5|'],
  ])('%j is split at its delimiter', async (csv, expected) => {
    expect(await markdownOf(Buffer.from(csv))).toBe(expected);
  });

  test.each([',', ';', '|'])('a file of many bands with %s loses and repeats no row', async (delimiter) => {
    const numbers = Array.from({ length: BAND_LENGTH / 8 }, (_, index) => index);
    const lines = numbers.map((n) => [`${n}" nail`, `"a ""b""\n${n}"`, delimiter === ',' ? '"1,5"' : '1,5']);
    const csv = [['Item', 'Note', 'Price'], ...lines].map((cells) => cells.join(delimiter)).join('\r\n');
    const body = numbers.map((n) => `|${n}" nail|a "b" ${n}|1,5|`).join('\n');
    expect(await markdownOf(Buffer.from(csv))).toBe(`|Item|Note|Price|\n|-|-|-|\n${body}`);
  });

  test('a stray quote in the first rows does not repeat them in a later band', async () => {
    const lines = Array.from({ length: BAND_LENGTH / 4 }, (_, n) => [n, n % 7 ? 'z' : 'x;"y']);
    const markdown = await markdownOf(Buffer.from(`Number,Code\n${lines.join('\n')}`));
    expect(markdown).toBe(`|Number|Code|\n|-|-|\n${lines.map((cells) => `|${cells.join('|')}|`).join('\n')}`);
  });

  test('a first row of data is not made a header', async () => {
    expect(await markdownOf(Buffer.from('North,4\nSouth,5\n'))).toBe('|||\n|-|-|\n|North|4|\n|South|5|');
  });
});
