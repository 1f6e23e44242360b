import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { writeMixedFolder } from './mixed-folder.ts';
import { article, PARAGRAPH } from './site.ts';
import { eventually, press, startUser, textOf, type User } from './user.ts';
import { addAddresses, states } from './workbench.ts';

let user: User;
beforeAll(async () => {
  user = await startUser({ grantAccess: true });
});
afterAll(() => user.close());

test('a dropped folder with a broken file in it becomes a mirrored ZIP, with no script run and no request made', async () => {
  const folder = join(user.folder, 'raw');
  const beacon = `${user.site.origin}/beacon`;
  await writeMixedFolder(
    folder,
    `<img src="${beacon}"><iframe src="${beacon}"></iframe><style>p { background: url(${beacon}) }</style><script>document.write('Script ran')</script>`,
  );
  const workbench = await user.open('workbench.html');
  await workbench.waitForSelector('.dropzone');
  for (const step of ['dragEnter', 'dragOver', 'drop'] as const)
    await workbench.mouse[step]({ x: 150, y: 150 }, { items: [], files: [folder], dragOperationsMask: 1 });
  await eventually(() => textOf(workbench, '.totals')).toMatch(/^7 of 10 done/);
  expect(await textOf(workbench, 'tbody')).toMatch(/Same content as raw\/notes\/todo[^]*style sheets are missing/);

  await press(workbench, 'Download ZIP');
  const files = Object.fromEntries(
    Object.entries(unzipSync((await user.takeDownload()).content)).map(([path, bytes]) => [path, strFromU8(bytes)]),
  );
  expect(files).toEqual({
    'raw/a.docx.md': '---\nurl: a.docx\n---\n\nMinutes of the meeting.\n',
    'raw/a.pdf.md': expect.stringContaining('# Harbour report'),
    'raw/notes/fares.md': expect.stringContaining('|North|6,40|'),
    'raw/notes/todo copy.md': expect.stringContaining('für Zoë'),
    'raw/notes/todo.md': expect.stringContaining('für Zoë'),
    'raw/saved/bare.md': expect.stringContaining('Café hours'),
    'raw/saved/page.md': expect.stringContaining('# Winter fares'),
    'pith-report.json': expect.any(String),
  });
  expect(files['raw/saved/page.md']).not.toMatch(/Concealed|Script ran/);
  const { sources } = JSON.parse(files['pith-report.json']!);
  expect(sources).toHaveLength(10);
  expect(sources).toContainEqual(
    expect.objectContaining({ source: 'raw/broken.xlsx', state: 'failed', code: 'file-damaged' }),
  );
  expect(sources).toContainEqual({ source: 'raw/photo.png', state: 'skipped' });
  expect(user.site.requests).not.toContain('/beacon');
});

test('several tabs go to the clipboard as one text', async () => {
  for (const title of ['Spring', 'Summer']) await user.visit(article('', title));
  const workbench = await user.open('workbench.html');
  await workbench.locator('::-p-text(List tabs)').click();
  await workbench.locator('.tabs ::-p-text(localhost)').click();
  await workbench.locator('::-p-text(Add ticked tabs)').click();
  await press(workbench, 'Copy all');
  await eventually(user.clipboard).toMatch(
    /^<!-- 2 documents, \d+ tokens -->\n\n<!-- document 1 of 2 [^]*# Spring[^]*<!-- end of document 1 of 2 [^]*# Summer/,
  );
});

test('addresses are read once each when they have settled, and errors and downloads are failures', async () => {
  const { site } = user;
  const data = site.route((_, response) => setTimeout(() => response.end(`Late. ${PARAGRAPH} ${PARAGRAPH}`), 800));
  const built = site.serve(
    `<p id="app">Loading</p><script>fetch('${data}').then((reply) => reply.text()).then((text) => app.textContent = text)</script>`,
  );
  const download = site.route((_, response) =>
    response.writeHead(200, { 'content-disposition': 'attachment; filename=a.bin' }).end('bytes'),
  );
  const workbench = await user.open('workbench.html');
  const tabs = (await user.browser.pages()).length;
  await addAddresses(workbench, [
    `- ${built}`,
    '',
    `* ${built}#top`,
    `${site.origin.replace('http://', '')}/missing`,
    download,
    'not an address',
  ]);
  await eventually(() => states(workbench)).toEqual(['Done', 'Failed', 'Failed', 'Skipped']);
  expect(await textOf(workbench, 'tbody')).toMatch(/error 404[^]*is a download/);
  await eventually(async () => (await user.browser.pages()).length).toBe(tabs);

  site.serve(article('', 'Back again'), undefined, '/missing');
  await press(workbench, 'Retry');
  await eventually(() => states(workbench)).toEqual(['Done', 'Done', 'Failed', 'Skipped']);
  await press(workbench, 'Copy all');
  await eventually(user.clipboard).toMatch(/Late\. The ferry[^]*# Back again/);
});

test('a run can be cancelled, and closing with unsaved results asks first', async () => {
  const workbench = await user.open('workbench.html');
  await addAddresses(workbench, [user.site.serve(article()), user.site.route(() => {})]);
  await eventually(() => states(workbench)).toEqual(['Done', 'Reading…']);
  await press(workbench, 'Cancel');
  await eventually(() => states(workbench)).toEqual(['Done', 'Cancelled']);

  const asked = new Promise((resolve) =>
    workbench.once('dialog', (dialog) => void dialog.accept().then(() => resolve(dialog.type()))),
  );
  await workbench.close({ runBeforeUnload: true });
  expect(await asked).toBe('beforeunload');
});

test('clips that are collected in the popup need no permission', async () => {
  const wary = await startUser();
  onTestFinished(() => wary.close());
  for (const title of ['Spring', 'Summer']) {
    const popup = await wary.click(await wary.visit(article('', title)));
    await press(popup, 'Add to collection');
    await eventually(() => textOf(popup, 'footer')).toContain('In the collection');
  }
  const workbench = await wary.open('workbench.html');
  await eventually(() => states(workbench)).toEqual(['Done', 'Done']);

  await wary.chooseMenu('last');
  const popup = await wary.popup();
  await popup.$eval('textarea', (area) =>
    Object.assign(area, { value: 'Only my words' }).dispatchEvent(new Event('input')),
  );
  await press(popup, 'Add to collection');
  await eventually(() => textOf(popup, 'footer')).toContain('In the collection');
  await wary.closePopup();
  const before = await textOf(workbench, '.totals');
  await workbench.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await eventually(async () => (await textOf(workbench, '.totals')).replace(before, '')).toMatch(/^2 of 2 done/);

  // Nobody can answer the browser's prompt here, so the user's refusal is played.
  await workbench.evaluate('chrome.permissions.request = async () => false');
  await addAddresses(workbench, [wary.site.serve(article())]);
  await eventually(() => states(workbench)).toEqual(['Done', 'Done', 'Needs access']);
  await press(workbench, 'Copy all');
  await eventually(wary.clipboard).toMatch(/^(?![^]*Summer)[^]*# Spring[^]*Only my words/);
});
