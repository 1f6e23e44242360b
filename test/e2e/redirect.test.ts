import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { BUILT_EXTENSION } from '../../src/cli/launch.ts';
import { start } from '../../src/cli/pith.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/defaults.ts';
import { article, reportPdf, type Site, startSite } from './site.ts';
import { eventually, press, startUser, textOf, type User } from './user.ts';
import { addAddresses, states } from './workbench.ts';

let user: User;
let other: Site;
beforeAll(async () => {
  [user, other] = await Promise.all([startUser({ grantAccess: true }), startSite()]);
});
afterAll(async () => {
  other.close();
  await user.close();
});

/** To the browser and to site rules, this name makes the second server another site. */
const elsewhere = (url: string) => url.replace('127.0.0.1', 'localhost');
const redirectTo = (location: string) => user.site.route((_, response) => response.writeHead(302, { location }).end());

const RULES = [
  { host: '127.0.0.1', drop: ['.both'] },
  { host: 'localhost', profile: 'strict', drop: ['.offer'] },
];
const RULED_PAGE = article(
  '<p class="offer">Buy a season ticket today.</p><p class="both">Prams go on the lower deck.</p>',
);

test('a page or a PDF is named by the address that it came from, and errors there are failures', async () => {
  const page = elsewhere(other.serve(article()));
  const refreshed = elsewhere(other.serve(article('', 'Spring')));
  const pdf = elsewhere(other.serve(await reportPdf(), 'application/pdf'));
  const loop = user.site.route((request, response) => response.writeHead(302, { location: request.url }).end());
  const workbench = await user.open('workbench.html');
  await addAddresses(workbench, [
    redirectTo(`${page}?token=secret`),
    user.site.serve(`<meta http-equiv="refresh" content="0; url=${refreshed}">`),
    redirectTo(pdf),
    redirectTo(elsewhere(`${other.origin}/gone`)),
    loop,
  ]);
  await eventually(() => states(workbench)).toEqual(['Done', 'Done', 'Done', 'Failed', 'Failed']);
  expect(await textOf(workbench, 'tbody')).toMatch(/error 404[^]*did not load/);
  await press(workbench, 'Copy all');
  await eventually(async () => (await user.clipboard()).match(/(?<=^url: ).*/gm)).toEqual([page, refreshed, pdf]);
});

test('the rule of the site that it leads to applies, and not that of the listed one', async () => {
  const settings = { ...DEFAULT_SETTINGS, rules: RULES };
  await (await user.worker()).evaluate(`chrome.storage.local.set(${JSON.stringify({ settings })})`);
  const workbench = await user.open('workbench.html');
  await addAddresses(workbench, [redirectTo(elsewhere(other.serve(RULED_PAGE)))]);
  await eventually(() => states(workbench)).toEqual(['Done']);
  await press(workbench, 'Copy all');
  await eventually(user.clipboard).toMatch(/^(?![^]*season ticket)[^]*See the timetable\.[^]*Prams/);
});

test('the library applies that rule too', async () => {
  await using pith = await start({ settings: JSON.stringify({ ...DEFAULT_SETTINGS, rules: RULES }) });
  const { text } = await pith.clip(redirectTo(elsewhere(other.serve(RULED_PAGE))));
  expect(text).toMatch(/^(?![^]*season ticket)[^]*See the timetable\.[^]*Prams/);
});

test('a site that has not been allowed is asked for by name, and its tab is closed', async () => {
  // Nobody can answer the browser's prompt, so a copy of Pith has the listed site allowed from the start.
  const built = await mkdtemp(join(tmpdir(), 'pith-one-site-'));
  onTestFinished(() => rm(built, { recursive: true }));
  await cp(BUILT_EXTENSION, built, { recursive: true });
  const manifest = JSON.parse(await readFile(join(built, 'manifest.json'), 'utf8'));
  const allowed = { permissions: [...manifest.permissions, 'tabs'], host_permissions: ['http://127.0.0.1/*'] };
  await writeFile(join(built, 'manifest.json'), JSON.stringify({ ...manifest, ...allowed, optional_permissions: [] }));
  const wary = await startUser({ built });
  onTestFinished(() => wary.close());

  const workbench = await wary.open('workbench.html');
  const page = elsewhere(other.serve(article()));
  await addAddresses(workbench, [redirectTo(page)]);
  await eventually(() => states(workbench)).toEqual(['Needs access']);
  expect(await textOf(workbench, 'tbody')).toMatch(/permission to read from http:\/\/localhost\//);
  await eventually(() => wary.browser.targets().map((target) => target.url())).not.toContain(page);
});
