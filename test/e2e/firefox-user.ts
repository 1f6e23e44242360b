import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { vi } from 'vitest';
import { PACKAGE_ROOT } from '../../src/cli/launch.ts';
import { startSite } from './site.ts';

const BUILT = join(PACKAGE_ROOT, '.output', 'firefox-mv3');

/** A person with the Firefox build. Its toolbar, popup and prompts are reached through the browser's own window. */
export async function startFirefoxUser(executablePath: string) {
  const [site, folder] = await Promise.all([startSite(), mkdtemp(join(tmpdir(), 'pith-firefox-'))]);
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    args: ['--remote-allow-system-access'],
    env: { ...process.env, HOME: folder },
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': folder,
      'browser.download.alwaysOpenPanel': false,
      // Grants an optional permission as a user who presses Allow would.
      'extensions.webextOptionalPermissionPrompts': false,
    },
  });
  const { id } = JSON.parse(await readFile(join(BUILT, 'manifest.json'), 'utf8')).browser_specific_settings.gecko;
  await browser.installExtension(BUILT);

  const connection = Reflect.get(browser, 'connection');
  const [{ context }] = (await connection.send('browsingContext.getTree', { 'moz:scope': 'chrome' })).result.contexts;
  async function inWindow(body: string) {
    const expression = `(async () => { const policy = WebExtensionPolicy.getByID('${id}'); ${body} })()`;
    const { result } = await connection.send('script.evaluate', {
      expression,
      target: { context },
      awaitPromise: true,
    });
    if (result.type === 'exception') throw new Error(result.exceptionDetails.text);
    return result.result.value;
  }

  /** Evaluates an expression in a page of the extension, as the result of a user's input. */
  const inPage = (frame: string, expression: string) =>
    inWindow(`const manager = ${frame}?.messageManager;
      if (!manager) return undefined;
      const name = 'reply' + Math.random();
      const script = '{ const input = content.windowUtils.setHandlingUserInput(true); const { document } = content; let value;'
        + 'try { value = ' + ${JSON.stringify(expression)} + ' } catch {} input.destruct(); sendAsyncMessage("' + name + '", value) }';
      return new Promise((resolve) => {
        manager.addMessageListener(name, ({ data }) => resolve(data));
        manager.loadFrameScript('data:,' + encodeURIComponent(script), false);
        setTimeout(resolve, 1000);
      });`);
  const pageOf = (frame: string) => ({
    evaluate: (expression: string) => inPage(frame, expression),
    text: (selector: string) => inPage(frame, `document.querySelector('${selector}').textContent`),
    press: (label: string) =>
      vi.waitUntil(
        () =>
          inPage(
            frame,
            `([...document.querySelectorAll('button:enabled')].find((button) => button.textContent.startsWith('${label}')).click(), true)`,
          ),
        20_000,
      ),
  });

  const POPUP = `document.querySelector('browser.webextension-popup-browser')`;
  const openTab = (url: string) =>
    inWindow(`${POPUP}?.closest('panel').hidePopup(); gBrowser.selectedTab = gBrowser.addTrustedTab(${url});`);
  await vi.waitUntil(() => inWindow(`return policy.extension.backgroundState === 'running'`), 20_000);

  return {
    site,
    popup: pageOf(POPUP),
    tab: pageOf('gBrowser.selectedBrowser'),
    clipboard: () => inWindow('return navigator.clipboard.readText()'),
    downloaded: (name: string) => readFile(join(folder, name), 'utf8').catch(() => ''),
    openOwnPage: (name: string) => openTab(`policy.getURL('${name}')`),
    async click(url: string) {
      await openTab(JSON.stringify(url));
      await vi.waitUntil(
        () => inWindow(`return gBrowser.currentURI.spec === '${url}' && !gBrowser.webProgress.isLoadingDocument`),
        20_000,
      );
      await inWindow(`const { ExtensionParent } = ChromeUtils.importESModule('resource://gre/modules/ExtensionParent.sys.mjs');
        await ExtensionParent.apiManager.global.browserActionFor(policy.extension).triggerAction(window);`);
    },
    async close() {
      await browser.close();
      site.close();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
