import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { PACKAGE_ROOT } from '../../src/cli/launch.ts';
import { start } from '../../src/cli/pith.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/defaults.ts';
import { writeMixedFolder } from './mixed-folder.ts';
import { article, INJECTION, reportPdf, type Site, startSite } from './site.ts';
import { eventually, startUser } from './user.ts';

let cwd: string;
let site: Site;
beforeAll(async () => {
  [cwd, site] = await Promise.all([mkdtemp(join(tmpdir(), 'pith-cli-')), startSite()]);
  await mkdir(join(cwd, 't'));
  await writeFile(join(cwd, 'page.html'), article('<p><a href="next">Next</a> stop on the line.</p>'));
  await writeFile(join(cwd, 'hostile.html'), article(`<p hidden>${INJECTION}</p>`));
  await writeFile(join(cwd, 'latin.txt'), 'Café', 'latin1');
  await writeFile(join(cwd, 'wide.txt'), '\uFEFFhttps://example.org', 'utf16le');
  await writeFile(join(cwd, 'report.pdf'), await reportPdf());
});
afterAll(async () => {
  site.close();
  await rm(cwd, { recursive: true, force: true });
});

const launch = (...args: string[]) =>
  spawn(process.execPath, [join(PACKAGE_ROOT, 'dist/cli/main.js'), ...args], {
    cwd,
    env: { ...process.env, TMPDIR: join(cwd, 't') },
  });
const read = (path: string) => readFile(join(cwd, path), 'utf8');
const exitOf = async (child: ChildProcess) => (await once(child, 'close'))[0];

async function pith(...args: string[]) {
  const child = launch(...args);
  const [out, errors, code] = await Promise.all([text(child.stdout), text(child.stderr), exitOf(child)]);
  return { out, errors, code };
}

test('for one address or PDF, its Markdown is byte for byte the popup’s', async () => {
  const user = await startUser();
  onTestFinished(() => user.close());
  const page = site.serve(await readFile(join(PACKAGE_ROOT, 'public/sample.html')));
  for (const url of [page, site.serve(await reportPdf(), 'application/pdf')]) {
    await user.click(await user.open(url));
    expect(await pith(url)).toEqual({
      out: await user.clipboard(),
      errors: expect.stringMatching(/\d+ tokens/),
      code: 0,
    });
  }
});

test('flags and a settings file choose the options', async () => {
  const json = await pith('page.html', '--url', 'https://example.org/line/first', '--scope', 'page', '--json');
  expect(JSON.parse(json.out)).toMatchObject({
    markdown: expect.stringMatching(/\[Next\]\(https:\/\/example\.org\/line\/next\)[^]*Registered office/),
    record: { url: 'https://example.org/line/first' },
  });

  await writeFile(join(cwd, 'mine.json'), JSON.stringify({ ...DEFAULT_SETTINGS, profile: 'rag' }));
  expect((await pith('report.pdf', '--settings', 'mine.json', '--pages', '2', '-o', 'out/report.jsonl')).out).toBe('');
  expect(JSON.parse(await read('out/report.jsonl'))).toMatchObject({
    pages: [2],
    incomplete: 'only pages 2 were read',
  });
  expect((await pith('compare', 'page.html')).out).toMatch(/^scope +tokens\nauto +\d+\narticle +\d+\npage +\d+\n/);
});

test('the guard can stop the output, and only the report quotes the finding', async () => {
  const { out, errors, code } = await pith('hostile.html', '--fail-on', 'high', '--report', 'findings.json');
  expect([out, code]).toEqual(['', 3]);
  expect(errors).toMatch(/prompt injection/);
  expect(errors).not.toContain('Zorbex');
  expect(await read('findings.json')).toContain('Zorbex');
});

test('it writes an adaptive PDF', async () => {
  expect((await pith('report.pdf', '--adaptive-pdf', '-o', 'adaptive.pdf')).code).toBe(0);
  expect(await read('adaptive.pdf')).toMatch(/^%PDF/);
  expect(await pith('page.html', '--adaptive-pdf', '-o', 'no.pdf')).toMatchObject({
    code: 1,
    errors: expect.stringMatching(/not a PDF/),
  });
});

test.for([
  [['missing.pdf'], 1, /^pith: missing\.pdf: There is no such file/],
  [['SITE/gone?token=secret'], 1, /^pith: http:\S+\/gone: The site answered with the error 404/],
  [['SLOW', '--timeout', '1'], 1, /took too long/],
  [['latin.txt'], 1, /save it as UTF-8/],
  [['batch', 'wide.txt', '-o', 'none'], 2, /save it as UTF-8/],
  [['batch', 'report.pdf', '-o', 'none'], 2, /is one document/],
  [['batch', 'list.txt', '-o', 'page.html'], 2, /is a file/],
  [['page.html', '-o', 't'], 2, /is a folder/],
  [['example.org/a.pdf'], 1, /An address begins with https/],
  [['page.html', '--scope', 'all'], 2, /--scope takes one of/],
  [['page.html', '--profile', 'nope'], 2, /profile: It must be one of: Chat, Strict/],
  [['page.html', '--frobnicate'], 2, /--frobnicate/],
  [['page.html', '-o', './page.html'], 2, /never writes over/],
] as const)('%j exits with %i and one line', async ([args, expected, message]) => {
  const { out, errors, code } = await pith(
    ...args.map((arg) => arg.replace('SITE', site.origin).replace('SLOW', () => site.route(() => {}))),
  );
  expect([out, code]).toEqual(['', expected]);
  expect(errors).toMatch(message);
  expect(errors.trim()).not.toContain('\n');
});

describe('batch', () => {
  test('mirrors a folder, and does again only what has changed', async () => {
    await writeMixedFolder(join(cwd, 'raw'));
    expect(await pith('batch', 'raw', '-o', 'clean')).toMatchObject({
      code: 1,
      errors: expect.stringMatching(/broken\.xlsx: This file is damaged[^]*7 done, 0 unchanged, 1 failed, 2 skipped/),
    });
    expect(globSync('**/*.*', { cwd: join(cwd, 'clean') }).toSorted()).toEqual([
      'a.docx.md',
      'a.pdf.md',
      'notes/fares.md',
      'notes/todo copy.md',
      'notes/todo.md',
      'pith-report.json',
      'saved/bare.md',
      'saved/page.md',
    ]);
    expect(await read('clean/saved/page.md')).not.toContain('Concealed');

    await writeFile(join(cwd, 'raw/notes/todo.txt'), 'Changed');
    await rm(join(cwd, 'clean/a.pdf.md'));
    expect((await pith('batch', 'raw', '-o', 'clean')).errors).toContain('2 done, 5 unchanged');
    expect(JSON.parse(await read('clean/pith-report.json')).sources[0]).toMatchObject({
      source: 'a.docx',
      state: 'unchanged',
      tokens: expect.any(Number),
      savings: [{ baseline: 'plain-text' }],
    });
    expect((await pith('batch', 'raw', '-o', 'clean', '--no-links')).errors).toContain('7 done, 0 unchanged');
    expect((await pith('batch', 'raw', '-o', 'raw')).code).toBe(2);
  });

  test('takes a file of addresses', async () => {
    await writeFile(
      join(cwd, 'list.csv'),
      `name,address\r\nOne,${site.serve(article())}\r\nTwo,${site.serve(article('<p>More</p>'))}\r\n`,
    );
    expect((await pith('batch', 'list.csv', '-o', 'listed')).code).toBe(0);
    expect((await readdir(join(cwd, 'listed'))).toSorted()).toEqual([
      'Winter fares (2).md',
      'Winter fares.md',
      'pith-report.json',
    ]);
  });

  test('a flagged title reaches neither a file name nor the report', async () => {
    await writeFile(join(cwd, 'titled.txt'), site.serve(article('', INJECTION), undefined, '/offer'));
    expect((await pith('batch', 'titled.txt', '-o', 'titled')).code).toBe(0);
    expect((await readdir(join(cwd, 'titled'))).toSorted()).toEqual(['offer.md', 'pith-report.json']);
    expect(await read('titled/pith-report.json')).not.toContain('Zorbex');
  });

  test('a title that a flagged passage only mentions still names the file', async () => {
    await writeFile(join(cwd, 'mentioned.txt'), site.serve(article(`<p>${INJECTION}</p>`, 'Zorbex')));
    await pith('batch', 'mentioned.txt', '-o', 'mentioned');
    expect(await readdir(join(cwd, 'mentioned'))).toContain('Zorbex.md');
  });

  test('a page replaces its own earlier file, and no other that has its title', async () => {
    await mkdir(join(cwd, 'project'));
    await writeFile(join(cwd, 'project/README.md'), 'Mine');
    const publish = (words: string) => site.serve(article(`<p>${words}</p>`, 'README'), undefined, '/readme');
    await writeFile(join(cwd, 'one.txt'), publish('First edition'));
    const run = async () => (await pith('batch', 'one.txt', '-o', 'project')).code;
    expect(await run()).toBe(0);
    site.route((_, response) => response.writeHead(503).end('Down'), '/readme');
    expect(await run()).toBe(1);
    publish('Second edition');
    expect(await run()).toBe(0);

    expect((await readdir(join(cwd, 'project'))).toSorted()).toEqual([
      'README (2).md',
      'README.md',
      'pith-report.json',
    ]);
    expect(await read('project/README.md')).toBe('Mine');
    expect(await read('project/README (2).md')).toContain('Second edition');
  });

  test('a name that has passed to another address stays with it', async () => {
    for (const name of ['north', 'south'])
      await writeFile(join(cwd, `${name}.txt`), site.serve(article(`<p>From the ${name}.</p>`, 'Pier')));
    await pith('batch', 'north.txt', '-o', 'piers');
    await rm(join(cwd, 'piers/Pier.md'));
    await pith('batch', 'south.txt', '-o', 'piers');
    await pith('batch', 'north.txt', '-o', 'piers');
    expect(await read('piers/Pier.md')).toContain('From the south.');
    expect(await read('piers/Pier (2).md')).toContain('From the north.');
  });
});

describe.skipIf(process.platform === 'win32')('nothing is left behind', () => {
  async function expectNothingLeft() {
    expect(await readdir(join(cwd, 't'))).toEqual([]);
    await eventually(async () => (await promisify(execFile)('ps', ['-A', '-ww', '-o', 'args'])).stdout).not.toContain(
      join(cwd, 't'),
    );
  }

  test('after Ctrl-C', async () => {
    const asked = Promise.withResolvers();
    const child = launch(site.route(asked.resolve));
    await asked.promise;
    child.kill('SIGINT');
    expect(await exitOf(child)).toBe(130);
    await expectNothingLeft();
  });

  test('after a closed pipe', async () => {
    const child = launch('page.html');
    child.stdout.destroy();
    expect(await exitOf(child)).toBe(0);
    await expectNothingLeft();
  });
});

test('the library clips many sources, and stops on a signal', async () => {
  await using library = await start();
  const outcomes = await Array.fromAsync(library.clipMany([join(cwd, 'page.html'), join(cwd, 'missing.pdf')]));
  expect(outcomes.map((outcome) => (outcome.ok ? outcome.clip.metadata.title : outcome.error.code))).toEqual([
    'unreadable',
    'Winter fares',
  ]);

  const abort = new AbortController();
  await expect(
    library.clip(
      site.route(() => abort.abort()),
      { signal: abort.signal },
    ),
  ).rejects.toMatchObject({ name: 'AbortError' });
});

test('the packed package works outside the checkout', { timeout: 180_000 }, async () => {
  const app = join(cwd, 'app');
  await mkdir(app);
  await writeFile(join(app, 'package.json'), '{ "type": "module" }');
  const npm = (folder: string, ...args: string[]) => promisify(execFile)('npm', args, { cwd: folder });
  await npm(PACKAGE_ROOT, 'pack', '--ignore-scripts', '--pack-destination', app);
  await npm(app, 'install', '--prefer-offline', '--no-audit', ...globSync('*.tgz', { cwd: app }));
  expect((await npm(app, 'exec', '--no', 'pith', '../page.html')).stdout).toContain('# Winter fares');
  expect((await npm(app, 'exec', '--no', 'pith', '../report.pdf')).stdout).toContain('# Harbour report');

  await writeFile(
    join(app, 'use.js'),
    `import { start } from 'pith'; await using pith = await start(); console.log((await pith.clip('../page.html')).metadata.title);`,
  );
  expect((await promisify(execFile)(process.execPath, ['use.js'], { cwd: app })).stdout).toBe('Winter fares\n');
});
