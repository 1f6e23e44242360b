import { expect, test } from 'vitest';
import { blocks, markdownOf } from './read.ts';

const PROSE = 'The ferry leaves the north pier every morning, and calls at each of the islands in turn.';

test("a program's output of figures stays a listing", async () => {
  const lines = ['   1   1,008   8', '  20  20,160  16', ' 300  30,240  24'];
  const markdown = await markdownOf((sheet) => {
    sheet.paragraph(PROSE);
    sheet.paragraph(lines, { face: 'mono' });
  });
  expect(markdown).toBe(blocks(PROSE, `\`\`\`\n${lines.map((line) => line.slice(1)).join('\n')}\n\`\`\``));
});

test("a function's name in large bold type is a heading", async () => {
  const markdown = await markdownOf((sheet) => {
    sheet.paragraph('sail_north', { face: 'bold', size: 12 });
    sheet.paragraph(PROSE);
  });
  expect(markdown).toBe(blocks('# sail_north', PROSE));
});

test('lines in small letters are not joined over the text between them', async () => {
  const [first, second] = ['int sail_north (struct ferry *boat, int speed)', 'int sail_south (struct ferry *boat)'];
  const markdown = await markdownOf((sheet) => {
    for (const signature of [first, second]) {
      sheet.paragraph(signature, { size: 11.2 });
      sheet.paragraph(PROSE);
    }
  });
  expect(markdown.replaceAll('\\', '')).toBe(blocks(first, PROSE, second, PROSE));
});

test('a short entry is not joined to the longer one under it', async () => {
  const entries = ['boat: the ferry that is to sail', 'speed: how fast it is to sail, in knots, when the sea is calm'];
  const text = ['The ferry leaves the north pier', 'every morning, and calls at', 'each of the islands in turn.'];
  const markdown = await markdownOf((sheet) => {
    for (const lines of [text, ...entries]) sheet.paragraph(lines);
  });
  expect(markdown).toBe(blocks(text.join(' '), ...entries));
});

test('justified text between two rules is no table, however wide its spaces', async () => {
  const lines = [
    ['The ferry leaves the north pier every morning and calls at the islands.', 'It goes back to'],
    ['Iona with the post, the milk and whoever has missed the last bus.', 'It goes back to'],
  ] as const;
  const markdown = await markdownOf((sheet) => {
    const ends = lines.map(([start, end], index) => {
      sheet.text(start, { y: 150 + 13 * index });
      return sheet.text(end, { x: 400, y: 150 + 13 * index });
    });
    for (const y of [130, 175]) sheet.line(60, y, Math.max(...ends), y);
  });
  expect(markdown).toBe(lines.flat().join(' '));
});
