import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { test } from 'vitest';
import { PACKAGE_ROOT } from '../../src/cli/launch.ts';
import { page, times } from './inputs.ts';
import { median, print, ratio, timed } from './measure.ts';

/** A program that starts the same browser, and loads each file in a tab. */
const LOAD_ONLY = `import { launch } from 'puppeteer-core';
  const browser = await launch({ executablePath: process.env.CHROME_PATH, pipe: true, args: process.getuid?.() === 0 ? ['--no-sandbox'] : [] });
  for (const file of process.argv.slice(1)) {
    const tab = await browser.newPage();
    await tab.goto('file://' + file);
    await tab.close();
  }
  await browser.close();`;

const node = (...args: string[]) =>
  timed(() => promisify(execFile)(process.execPath, args, { cwd: PACKAGE_ROOT, maxBuffer: 1e8 }));
const pith = (...args: string[]) => node('dist/cli/main.js', ...args);
const load = (...files: string[]) => node('--input-type=module', '--eval', LOAD_ONLY, ...files);

test('command line', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'pith-bench-'));
  await mkdir(join(folder, 'raw'));
  const files = times(100, (seed) => join(folder, 'raw', `${seed}.html`));
  for (const [seed, file] of files.entries()) await writeFile(file, page(10, seed));
  await writeFile(join(folder, 'large.html'), page(100));

  const rows: Record<string, { pith: number; browser: number; ratio: number }> = {};
  for (const [name, file] of Object.entries({
    'one small page': files[0]!,
    'one large page': join(folder, 'large.html'),
  })) {
    const runs: [number, number][] = [];
    for (let run = 0; run < 5; run++) runs.push([await pith(file), await load(file)]);
    const [ours, theirs] = [median(runs.map(([ms]) => ms)), median(runs.map(([, ms]) => ms))];
    rows[name] = { pith: ours, browser: theirs, ratio: ratio(ours, theirs) };
  }
  const single = rows['one small page']!;
  const ours =
    ((await pith('batch', join(folder, 'raw'), '-o', join(folder, 'clean'))) - single.pith) / (files.length - 1);
  const theirs = ((await load(...files)) - single.browser) / (files.length - 1);
  rows['each further page of a batch'] = {
    pith: Math.round(ours),
    browser: Math.round(theirs),
    ratio: ratio(ours, theirs),
  };
  print('Command line against starting the browser and loading the page, in ms', rows);
  await rm(folder, { recursive: true });
});
