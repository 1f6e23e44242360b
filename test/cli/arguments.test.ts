import { expect, test } from 'vitest';
import { parseCommand } from '../../src/cli/arguments.ts';
import { HELP } from '../../src/cli/help.ts';

const parse = (line: string) => parseCommand(line.split(' ').filter(Boolean));

test.for([
  ['a.pdf --scope Page --fail-on HIGH', { failOn: 'high', options: { scope: 'page' } }],
  ['a.pdf --timeout 1.5s --chunk-size=256', { options: { timeout: 1500, chunkSize: 256 } }],
  ['--no-front-matter a.pdf -o -', { source: 'a.pdf', output: undefined, options: { frontMatter: false } }],
  ['compare a.pdf --report r.json', { name: 'compare', options: { include: ['securityReport', 'scopes'] } }],
] as const)('pith %s', ([line, command]) => {
  expect(parse(line)).toMatchObject(command);
});

test.for([
  ['', /Give a source/],
  ['my report.pdf', /not 2\. Quote a name/],
  ['a.pdf –json', /begins with a dash/],
  ['a.pdf -o', /argument missing\.$/],
  ['a.pdf --chunk-size 10', /from 64 to 100000/],
  ['a.pdf --chunk-size 1,000', /digits only/],
  ['a.pdf --timeout 2m', /seconds/],
  ['a.pdf -o out --report ./out', /same file/],
  ['a.pdf --report -', /takes a file/],
  ['a.pdf --json --adaptive-pdf', /not both/],
  ['batch raw -o -', /needs a folder/],
] as const)('pith %s is refused with its cause', ([line, message]) => {
  expect(() => parse(line)).toThrow(message);
});

test('the help shows how each kind of flag is typed', () => {
  expect(parse('help')).toBe('help');
  expect(HELP).toMatch(/^ {2}-o, --output PATH +write here$[^]*^ {6}--\[no-\]links /m);
});
