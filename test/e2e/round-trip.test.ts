import * as fc from 'fast-check';
import markdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { usePith } from './headless.ts';

const context = usePith();
const renderer = markdownIt({ html: true });

const SYNTAX = [
  '*',
  '**',
  '_',
  '`',
  '```',
  '~~',
  '#',
  '>',
  '-',
  '---',
  '1.',
  '|',
  '[',
  ']',
  '](x)',
  '!',
  '\\',
  '<b>',
  '&amp;',
  '"',
  ':',
  '=',
];
const words = fc.array(fc.oneof(fc.constantFrom('oak', 'ash', 'elm7', '林'), fc.constantFrom(' ', ...SYNTAX)), {
  minLength: 1,
  maxLength: 6,
});
const text = words.map((parts) => parts.join('').replaceAll('&', '&amp;').replaceAll('<', '&lt;'));
const wrap = (tag: string, parts: string[]) => `<${tag}>${parts.join('')}</${tag.split(' ')[0]}>`;
const some = <Part>(part: fc.Arbitrary<Part>) => fc.array(part, { minLength: 1, maxLength: 3 });

const { block } = fc.letrec<{ inline: string; block: string }>((tie) => ({
  inline: fc.oneof(
    { maxDepth: 3, depthIdentifier: 'inline' },
    text,
    fc.constant('<br>'),
    fc
      .tuple(fc.constantFrom('b', 'i', 's', 'code', 'span', 'small style="display: block"'), some(tie('inline')))
      .map((parts) => wrap(...parts)),
    text.map((label) => `<a href="https://example.org/a_(b)">${label}</a> `),
  ),
  block: fc.oneof(
    { maxDepth: 3, depthIdentifier: 'block' },
    fc.tuple(fc.constantFrom('p', 'h2', 'div'), some(tie('inline'))).map((parts) => wrap(...parts)),
    some(text).map((lines) => wrap('pre', [lines.join('\n')])),
    fc.tuple(fc.constantFrom('blockquote', 'section'), some(tie('block'))).map((parts) => wrap(...parts)),
    fc.tuple(fc.constantFrom('ul', 'ol start="9"'), some(tie('block'))).map(([tag, items]) =>
      wrap(
        tag,
        items.map((item) => wrap('li', [item])),
      ),
    ),
    some(some(tie('inline'))).map((rows) =>
      wrap(
        'table',
        rows.map((cells) =>
          wrap(
            'tr',
            cells.map((cell) => wrap('td', [cell])),
          ),
        ),
      ),
    ),
  ),
}));

const visibleWords = (html: string) =>
  renderer.utils
    .unescapeAll(
      html
        .replaceAll(/<\/?(?:b|i|s|em|strong|code|a|span)(?: href[^>]*)?>/g, '')
        .replaceAll(/<[^>]*>/g, ' ')
        .replaceAll('\\', '\\\\'),
    )
    .split(/\s+/)
    .filter(Boolean);

test('rendering the Markdown gives back the visible words, in order', async () => {
  const pages = some(block).map((blocks) => blocks.join(''));
  await fc.assert(
    fc.asyncProperty(pages, async (generated) => {
      const html = `<p>start</p>${generated}`;
      const { markdown } = await context.pith.clip(
        { name: 'page.html', content: `<!doctype html>${html}` },
        { scope: 'page' },
      );
      expect(visibleWords(renderer.render(markdown)), markdown).toEqual(visibleWords(html));
    }),
    { seed: 1, numRuns: 200 },
  );
});
