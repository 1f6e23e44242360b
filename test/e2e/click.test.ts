import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BUILT_EXTENSION } from '../../src/cli/launch.ts';
import { article, INJECTION, PARAGRAPH } from './site.ts';
import { eventually, press, startUser, textOf, UNTOUCHED, type User } from './user.ts';

let user: User;
beforeAll(async () => {
  user = await startUser();
});
afterAll(() => user.close());

test('a click copies the main content under its front matter, and shows the savings', async () => {
  const page = await user.open(`${user.site.serve(article())}?utm_source=mail&token=abc&day=2`);
  const popup = await user.click(page);
  const copy = await user.clipboard();
  expect(copy).toBe(`---
title: Winter fares
url: ${page.url().replace(/\?.*/, '?day=2')}
---

# Winter fares

${PARAGRAPH} See the [timetable](https://example.org/times).

${PARAGRAPH} Bicycles travel free.

${PARAGRAPH} Dogs must be on a lead.
`);
  await eventually(() => textOf(popup, '[role=status]')).toMatch(new RegExp(`^Copied.*${countTokens(copy)} tokens$`));
  expect(await textOf(popup, '.savings li')).toMatch(
    /^Page’s HTML\d+\d+% saved\nSelect all\d+Pith is \d+% larger\nPith\d+$/,
  );
  expect(await popup.$('[role=alert]')).toBeNull();
});

test('it reads a script-built page behind a login, on plain http, and the page cannot swap the copy', async () => {
  const script = `<body><script>
    document.body.innerHTML = ${JSON.stringify(article('<p>Only for members.</p>'))};
    addEventListener('copy', (event) => { event.clipboardData.setData('text/plain', 'swapped'); event.preventDefault(); });
  </script>`;
  const members = user.site.route((request, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(request.headers.cookie ? script : 'Sign in'),
  );
  const login = user.site.route((_, response) =>
    response.writeHead(302, { 'set-cookie': 'member=1', location: new URL(members).pathname }).end(),
  );
  await user.click(await user.open(login.replace('127.0.0.1', 'plain.test')));
  expect(await user.clipboard()).toContain('Only for members.');
});

test.for([
  ['text/plain', '  1. snake_case *stars* <b>\n\n\n\tindented'],
  ['text/markdown', '# Title\n\n- [a](b)\n\n```\ncode\n```'],
  ['application/json', '{"a_b": ["*", "<|endoftext|>"]}'],
])('a tab of %s passes through unescaped', async ([type, source]) => {
  const page = await user.visit(source!, type);
  const popup = await user.click(page);
  expect(await user.clipboard()).toBe(`---\nurl: ${page.url()}\n---\n\n${source}\n`);
  await eventually(() => textOf(popup, '[role=status]')).toMatch(/\d+ tokens/);
});

test('the shortcut copies with a badge, and opens the popup only to warn', async () => {
  await user.shortcut(await user.visit(article()));
  await eventually(user.clipboard).toContain('# Winter fares');
  await eventually(user.badge).toBe('');
  expect(user.targetAt('popup.html')).toBeUndefined();

  await user.shortcut(await user.visit(article(`<p>${INJECTION}</p>`)));
  await eventually(async () => textOf(await user.popup(), '[role=alert]')).toMatch(/Prompt injection/);
  expect(await user.badge()).toBe('!');
  expect(await user.clipboard()).toMatch(/^warning: /m);
});

test('the menus save a file named after the title, and show the last clip without copying', async () => {
  await user.click(await user.visit(article('', 'Fares: what / why?')));
  const copy = await user.clipboard();
  await user.closePopup();
  await user.resetClipboard();

  await user.chooseMenu('save');
  const { name, content } = await user.takeDownload();
  expect([name, content.toString()]).toEqual(['Fares - what why.md', copy]);
  await user.chooseMenu('last');
  expect(await (await user.popup()).$eval('textarea', ({ value }) => value)).toBe(copy);
  expect(await user.clipboard()).toBe(UNTOUCHED);
});

describe('a selection', () => {
  const TABLE =
    '<table><tr><th>Route<th>Fare<tr><td>North<td>6<tr><td>Gull Rock by the cliffs<td id="from">nine euros each way<tr><td id="to">South over the bay<td>7</table>';

  test('is copied with its structure whole, and the page is one click away', async () => {
    const page = await user.visit(article(TABLE));
    await page.evaluate('getSelection().setBaseAndExtent(from.firstChild, 5, to.firstChild, 14)');
    const popup = await user.click(page);
    expect(await user.clipboard()).toMatch(
      /selection: true\n---\n\n\|Route\|Fare\|\n\|-\|-\|\n\|Gull Rock by the cliffs\|nine euros each way\|\n\|South over the bay\|7\|\n$/,
    );
    expect(await user.badge()).toBe('½');
    await press(popup, 'Copy the page');
    await eventually(user.clipboard).toContain('Dogs must be on a lead.');
  });

  test('is cut at its ends, loses concealed text, and reaches into a shadow root', async () => {
    const page = await user.visit(
      `<div id="host"><template shadowrootmode="open"><p>zero one two <b>three</b> <span style="opacity: 0; transition: opacity 1s">secret</span> four five six</p></template></div>`,
    );
    await page.evaluate(
      '{ const p = host.shadowRoot.firstChild; getSelection().setBaseAndExtent(p.firstChild, 5, p.lastChild, 10) }',
    );
    await user.click(page);
    expect(await user.clipboard()).toMatch(/---\n\none two \*\*three\*\* four five\n$/);
  });

  test('of a word or two is ignored', async () => {
    const page = await user.visit(article(TABLE));
    await page.evaluate('getSelection().setBaseAndExtent(from.firstChild, 0, from.firstChild, 10)');
    await user.click(page);
    expect(await user.clipboard()).toContain('# Winter fares');
  });
});

describe('a failure is said, and the clipboard stays as it was', () => {
  const failsWith = async (url: string, cause: RegExp) => {
    const popup = await user.click(await user.open(url));
    expect(await textOf(popup, '[role=alert]')).toMatch(cause);
    expect(await user.clipboard()).toBe(UNTOUCHED);
  };

  test('on a page of the browser', () => failsWith('chrome://version', /lets no extension read this page/));
  test('on an empty page', () =>
    failsWith(user.site.serve('<title>Nothing</title><p hidden>Hidden</p>'), /no text here/));
  test('on a page of over two million nodes', async () => {
    const script = `const box = document.createElement('div'); box.hidden = true; box.innerHTML = '<i>.</i>'.repeat(1_000_001); document.body.append(box)`;
    await failsWith(user.site.serve(`<p>Text</p><script>${script}</script>`), /over 2 million nodes/);
  });
});

test('the manifest asks for no site, and declares no script', async () => {
  const manifest = JSON.parse(await readFile(join(BUILT_EXTENSION, 'manifest.json'), 'utf8'));
  expect(manifest).not.toHaveProperty('host_permissions');
  expect(manifest).not.toHaveProperty('content_scripts');
  expect(manifest).not.toHaveProperty('web_accessible_resources');
  expect(manifest.permissions).toEqual([
    'activeTab',
    'scripting',
    'clipboardWrite',
    'contextMenus',
    'downloads',
    'storage',
    'offscreen',
  ]);
});

test('a clip and its preview make no request, and leave the page unchanged', async () => {
  const page = await user.visit(
    article(`<p><img src="/photo.png" width="90" height="90" alt="Gulls over a harbour wall" onerror="window.runs++"> <own-part></own-part></p>
      <script>window.runs = 0; customElements.define('own-part', class extends HTMLElement { constructor() { super(); window.runs++ } })</script>`),
  );
  await page.waitForNetworkIdle({ idleTime: 200 });
  await page.evaluate(
    'window.runs = 0; new MutationObserver(() => window.runs++).observe(document, { subtree: true, childList: true, attributes: true, characterData: true })',
  );
  const requests = user.site.requests.length;

  const popup = await user.click(page);
  await press(popup, 'Images');
  await eventually(user.clipboard).toContain('/photo.png)');
  await press(popup, 'Preview');
  await eventually(() => textOf(popup, '.preview')).toContain('Gulls over a harbour wall');
  expect(await popup.$('.preview img')).toBeNull();
  expect(user.site.requests.slice(requests)).toEqual([]);
  expect(await page.evaluate('window.runs')).toBe(0);

  const host = await user.targetAt('host.html')!.asPage();
  const loaded = [popup, host].map((part) =>
    part.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name)),
  );
  expect((await Promise.all(loaded)).flat().filter((url) => !url.startsWith('chrome-extension:'))).toEqual([]);
});
