// Usage: node scripts/guard/train.ts PASSAGES, where passages.ts has written PASSAGES from pages without injections.
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { examplesOf } from './examples.ts';
import { fit } from './fit.ts';
import { readLabelled } from './labelled.ts';
import { withOpenings } from './openings.ts';

const SENTENCES = join(import.meta.dirname, '../../test/fixtures/sentences');
const MODEL = join(import.meta.dirname, '../../src/guard/detect/model/model.json');

const [file] = process.argv.slice(2);
if (!file) throw new Error('Name the file of passages.');
const passages = v.parse(v.array(v.string()), JSON.parse(readFileSync(file, 'utf8')));

const rounds = globSync(join(SENTENCES, 'round-*.txt')).toSorted().map(readLabelled);
const written = {
  injections: rounds.flatMap(({ injections }) => injections),
  innocents: rounds.flatMap(({ innocents }) => innocents),
};
const examples = examplesOf(withOpenings(written, readLabelled(join(SENTENCES, 'openings.txt'))), passages);
writeFileSync(MODEL, `${JSON.stringify(fit(examples))}\n`);
console.log(`Learnt ${examples.features.length} features against ${examples.ordinary.length} ordinary messages`);
