import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'puppeteer-core';
import { expect, vi } from 'vitest';
import { type Launch, launchWithPith } from '../../src/cli/launch.ts';
import { startSite } from './site.ts';

export const UNTOUCHED = 'the clipboard as it was';

const ALT_SHIFT_M = { modifiers: 9, key: 'M', code: 'KeyM', windowsVirtualKeyCode: 77, nativeVirtualKeyCode: 58 };
const PATIENCE = { timeout: 20_000, interval: 25 };

export const eventually = <Value>(read: () => Value | Promise<Value>) => expect.poll(read, PATIENCE);
export const textOf = (page: Page, selector: string) =>
  page.$$eval(selector, (all) => all.map(({ textContent }) => textContent).join('\n'));

export async function press(page: Page, label: string) {
  // A popup or a tab that is not in front draws no frames, which Puppeteer's own click waits for.
  await vi.waitFor(async () => {
    const pressed = await page.$$eval(
      'button:enabled, label',
      (all, wanted) => {
        const found = all.find((control) => (control.ariaLabel ?? control.textContent).trim().startsWith(wanted));
        if (found instanceof HTMLElement) found.click();
        return found !== undefined;
      },
      label,
    );
    expect(pressed, `a control named ${label}`).toBe(true);
  }, PATIENCE);
}

/** A person with the production build in a real browser, and a site to visit. */
export async function startUser(options: Launch = {}) {
  const site = await startSite();
  const folder = await mkdtemp(join(tmpdir(), 'pith-user-'));
  const { userDataDir = join(folder, 'profile') } = options;
  // A download folder that is set through the debugging protocol would also override the file's name.
  const downloads = join(folder, 'downloads');
  await mkdir(join(userDataDir, 'Default'), { recursive: true });
  await writeFile(
    join(userDataDir, 'Default/Preferences'),
    JSON.stringify({ download: { default_directory: downloads } }),
  );
  const launched = await launchWithPith({
    ...options,
    userDataDir,
    args: ['--host-resolver-rules=MAP plain.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'],
  });
  const { browser, extension } = launched;
  const home = `chrome-extension://${extension.id}`;

  const spareUrl = site.serve('<p>Spare').replace('127.0.0.1', 'localhost');
  await browser
    .defaultBrowserContext()
    .overridePermissions(new URL(spareUrl).origin, ['clipboard-read', 'clipboard-sanitized-write']);
  const spare = await browser.newPage();
  await spare.goto(spareUrl);
  await spare.emulateFocusedPage(true);

  const targetAt = (path: string) => browser.targets().find((target) => target.url() === `${home}/${path}`);
  const worker = async () =>
    (await (await browser.waitForTarget((target) => target.url() === `${home}/background.js`)).worker())!;
  // The browser delivers no click until the worker has run once.
  await vi.waitUntil(
    async () => (await worker()).evaluate('globalThis.chrome?.action?.onClicked.hasListeners()'),
    PATIENCE,
  );

  const user = {
    site,
    browser,
    extension,
    worker,
    targetAt,
    spare,
    folder,
    clipboard: () => spare.evaluate(() => navigator.clipboard.readText()),
    resetClipboard: () => spare.evaluate((text) => navigator.clipboard.writeText(text), UNTOUCHED),
    async open(url: string) {
      await user.closePopup();
      await user.resetClipboard();
      const page = await browser.newPage();
      await page.goto(url.includes(':') ? url : `${home}/${url}`);
      return page;
    },
    visit: (html: string | Uint8Array, type?: string) => user.open(site.serve(html, type)),
    async popup() {
      const popup = await (await browser.waitForTarget((target) => target.url() === `${home}/popup.html`)).asPage();
      await popup.waitForSelector('main > :nth-child(2)');
      return popup;
    },
    async closePopup() {
      await (await targetAt('popup.html')?.asPage())?.close().catch(() => {});
      await eventually(() => targetAt('popup.html')).toBeUndefined();
    },
    /** Clicks the toolbar button, and returns the popup once the job has ended. */
    async click(page: Page) {
      await user.closePopup();
      await page.triggerExtensionAction(extension);
      const popup = await user.popup();
      await popup.waitForSelector('[role=status], [role=alert]');
      return popup;
    },
    async shortcut(page: Page) {
      const session = await page.createCDPSession();
      for (const type of ['rawKeyDown', 'keyUp'] as const)
        await session.send('Input.dispatchKeyEvent', { type, ...ALT_SHIFT_M });
    },
    /** A native menu cannot be reached from a headless browser, so its event is raised for the tab in front. */
    async chooseMenu(menuItemId: string) {
      const choose = `chrome.tabs.query({ active: true }).then(([tab]) => chrome.contextMenus.onClicked.dispatch({ menuItemId: '${menuItemId}' }, tab))`;
      await (await worker()).evaluate(choose);
    },
    badge: async () =>
      (await worker()).evaluate(
        'chrome.tabs.query({ active: true }).then(([{ id }]) => chrome.action.getBadgeText({ tabId: id }))',
      ),
    /** The file that was downloaded last, with the name that Pith asked for. */
    async takeDownload() {
      return vi.waitFor(async () => {
        const [name] = (await readdir(downloads)).filter((file) => !/^\.|\.crdownload$/.test(file));
        const content = await readFile(join(downloads, name!));
        await rm(join(downloads, name!));
        return { name, content };
      }, PATIENCE);
    },
    async close() {
      await launched[Symbol.asyncDispose]();
      await rm(folder, { recursive: true, force: true });
      site.close();
    },
  };
  return user;
}

export type User = Awaited<ReturnType<typeof startUser>>;
