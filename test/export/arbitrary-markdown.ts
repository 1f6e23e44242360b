import * as fc from 'fast-check';

const word = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom('ferry', 'The', "it's", 'fares.', '12,345', 'a/b', '/usr', '(north)', 'é') },
  fc.constantFrom(
    '<|endoftext|>',
    '👩‍👩‍👧',
    '渡轮票价，冬季。',
    '\u00a0',
    '\u0085',
    '  ',
    '\t',
    'x'.repeat(600),
    '票'.repeat(90),
  ),
  fc.stringMatching(/^[a-zA-Z\d.,:/'"]{1,12}$/),
);
const line = fc.array(word, { maxLength: 30, size: 'max' }).map((words) => `w${words.join(' ')}w`);
const lines = fc.array(line, { minLength: 1, maxLength: 10 });

const table = lines.map((rows) => ['|Name|Fare|', '|-|-|', ...rows.map((row, y) => `|${y}|${row}|`)].join('\n'));
const code = lines.map((rows) => ['```js', ...rows.map((row) => `  ${row}`), '```'].join('\n'));
const leaf = fc.oneof(line, table, code);

/** One top-level block, of any kind that Pith writes. */
export const block = fc.oneof(
  leaf,
  fc.tuple(fc.integer({ min: 1, max: 4 }), line).map(([level, title]) => `${'#'.repeat(level)} ${title}`),
  fc
    .array(leaf, { minLength: 1, maxLength: 3 })
    .map((items) => items.map((item) => indent(item, '- ', '  ')).join('\n')),
  leaf.map((content) => indent(content, '> ', '> ')),
  line.map((content) => `[^1]: ${content}\n\n    ${content}`),
  fc.constantFrom('<!-- page 2 -->', '---', '$$a^2$$'),
);

/** Text that only happens to be read as Markdown. */
export const anyText = fc
  .array(
    fc.oneof(word, fc.constantFrom('\n', '\r\n', '\r', '\n\n', '- ', '> ', '# ', '|', '    ', '[^a]: ', '<div>')),
    {
      maxLength: 200,
      size: 'max',
    },
  )
  .map((pieces) => pieces.join(''));

function indent(content: string, first: string, rest: string): string {
  return first + content.replaceAll('\n', `\n${rest}`);
}
