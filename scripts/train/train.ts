import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { prepare } from '../../src/page/read-page.ts';
import { readCorpus } from './corpus.ts';
import { exampleOf } from './example.ts';
import { fitModel } from './fit.ts';
import { takeSnapshots } from './snapshots.ts';
import { crossValidate, summarise } from './validate.ts';

const ROOT = join(import.meta.dirname, '../..');
const CACHE = join(ROOT, '.cache/train');
const MODEL = join(ROOT, 'src/page/select/model.json');

const { positionals, values } = parseArgs({
  allowPositionals: true,
  allowNegative: true,
  options: { validate: { type: 'boolean', default: true } },
});
const [folder] = positionals;
if (!folder) {
  console.error('Usage: npm run train -- WCXB_FOLDER [--no-validate]');
  process.exit(2);
}

const saved = readCorpus(folder);
const snapshotOf = await takeSnapshots(saved, CACHE);
const pages = await Array.fromAsync(saved, async (page) => ({ ...page, ...(await prepare(snapshotOf(page))) }));
const examples = pages.flatMap((page) => exampleOf(page) ?? []);

console.log(`Training on ${examples.length} of ${pages.length} pages`);
writeFileSync(MODEL, `${JSON.stringify(fitModel(examples))}\n`);

if (values.validate) {
  const results = crossValidate(pages, examples);
  writeFileSync(join(CACHE, 'results.json'), JSON.stringify(results));
  console.table(summarise(results));
}
