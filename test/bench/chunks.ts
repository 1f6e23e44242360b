// Compares chunking a 1 MB clip with counting its tokens once: node test/bench/chunks.ts [MARKDOWN_FILE...]
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { clearMergeCache } from 'gpt-tokenizer/encoding/o200k_base';
import { chunksOf } from '../../src/export/chunks.ts';
import { clipOf, numbered, o200k, OPTIONS, PROVENANCE } from '../export/samples.ts';

const SIZE = 1_000_000;
const ROUNDS = 7;
const MAX_RATIO = 2;

let seed = 7;
const below = (limit: number) => (seed = (seed * 48_271) % 0x7fff_ffff) % limit;
const pick = (choices: readonly string[]) => choices[below(choices.length)] ?? '';

const COMMON = 'the of and to a in is that for with winter ferry leaves harbour from each morning fare route'.split(
  ' ',
);
const RARE = numbered(5000, () =>
  numbered(3, () => pick('ka lor mi sten dra vu ob nel tri gos pen ar'.split(' '))).join(''),
);
const HAN = Array.from('的一是在不了有和人这中大为上个国我以要他时来用们生到作地于出就分对成会可主发年动同工也能下过');

const words = (length: number) => numbered(length, () => pick(below(10) === 0 ? RARE : COMMON)).join(' ');
const paragraph = () => numbered(2 + below(5), () => `${words(8 + below(16))}.`).join(' ');
const row = () => `|${words(2)}|${below(9999)}|${below(99)}.${below(99)}|${words(4)}|`;
const table = (rows: string) => `|Route|Seats|Fare|Note|\n|-|-|-|-|\n${rows}`;
const extra = [
  () => numbered(6, () => `- [${words(3)}](https://example.org/${pick(RARE)}) ${words(8)}`).join('\n'),
  () => table(numbered(10, row).join('\n')),
  () => ['```js', ...numbered(12, () => `  const ${pick(RARE)} = fare(${below(999)});`), '```'].join('\n'),
];

function fill(next: () => string, separator: string): string {
  const pieces: string[] = [];
  for (let size = 0; size < SIZE; size += Buffer.byteLength(pieces.at(-1) + separator)) pieces.push(next());
  return pieces.join(separator);
}

function generatedClips(): [string, string][] {
  const section = () => [`## ${words(4)}`, ...numbered(1 + below(6), paragraph), extra[below(3)]?.()].join('\n\n');
  return [
    ['article', fill(section, '\n\n')],
    ['one table', table(fill(row, '\n'))],
    ['log', fill(() => `2026-11-02 09:${below(60)}:${below(60)} INFO ${words(8)}`, '\r\n')],
    ['one line of JSON', `[${fill(() => JSON.stringify({ id: below(1e6), name: words(3) }), ',')}]`],
    ['Chinese', fill(() => numbered(5 + below(20), () => pick(HAN)).join(''), '。')],
  ];
}

/** Processor time, which other programs disturb less. Each run starts with an empty cache, as a new clip does. */
async function time(work: () => unknown): Promise<number> {
  clearMergeCache();
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const files = process.argv.slice(2).map((path): [string, string] => [basename(path), readFileSync(path, 'utf8')]);
const results = [];
for (const [name, markdown] of files.length > 0 ? files : generatedClips()) {
  for (const chunking of ['heading', 'size'] as const) {
    const options = { ...OPTIONS, chunking, chunkSize: 512 };
    let [counted, chunked] = [Infinity, Infinity];
    for (let round = 0; round < ROUNDS; round++) {
      counted = Math.min(counted, await time(() => o200k(markdown)));
      chunked = Math.min(chunked, await time(() => chunksOf(clipOf(markdown), options, PROVENANCE, o200k)));
    }
    const ratio = Number((chunked / counted).toFixed(2));
    results.push({ name, chunking, 'count ms': Math.round(counted), 'chunk ms': Math.round(chunked), ratio });
  }
}
console.table(results);
if (results.some(({ ratio }) => ratio > MAX_RATIO)) process.exitCode = 1;
