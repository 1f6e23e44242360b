import { join } from 'node:path';
import axe from 'axe-core';
import type { Page } from 'puppeteer-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { article, INJECTION } from './site.ts';
import { eventually, press, startUser, textOf } from './user.ts';

async function violationsIn(page: Page) {
  await page.evaluate(axe.source);
  const found: string[] = [];
  for (const value of ['light', 'dark']) {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    const { violations }: axe.AxeResults = JSON.parse(
      String(await page.evaluate('axe.run({ preload: false }).then(JSON.stringify)')),
    );
    found.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${value} ${id}: ${html}`)));
  }
  return found;
}

async function begin(language?: string) {
  const user = await startUser({ language });
  onTestFinished(() => user.close());
  return user;
}

describe('the pages are clean under axe, in light and dark', () => {
  test('the popup, in each of its views', async () => {
    const user = await begin();
    const popup = await user.click(await user.visit(article(`<p>${INJECTION}</p><p hidden>Hidden</p>`)));
    await popup.waitForSelector('.savings li');
    for (const [view, ready] of [
      ['Guard', '.findings'],
      ['Markdown', 'textarea'],
      ['Preview', '.preview p'],
      ['Left out', '.preview p'],
    ] as const) {
      await press(popup, view);
      await popup.waitForSelector(ready);
      expect(await violationsIn(popup), view).toEqual([]);
    }
    expect(await violationsIn(await user.click(await user.open('chrome://version')))).toEqual([]);
  });

  test('the options, the workbench and the welcome page', async () => {
    const user = await begin();
    const options = await user.open('options.html');
    await press(options, 'Add a rule');
    expect(await violationsIn(options)).toEqual([]);

    const workbench = await user.open('workbench.html');
    await (await workbench.waitForSelector('input[multiple]'))!.uploadFile(
      join(import.meta.dirname, '../fixtures/pages/tabs.html'),
      import.meta.filename,
    );
    await eventually(() => textOf(workbench, '.totals')).toMatch(/^1 of 2 done/);
    expect(await violationsIn(workbench)).toEqual([]);
    expect(await violationsIn(await user.open('welcome.html'))).toEqual([]);
  });
});

test('the popup works by keyboard alone', async () => {
  const user = await begin();
  const popup = await user.click(await user.visit(article()));
  const tabTo = async (selector: string) => {
    await eventually(async () => {
      await popup.keyboard.press('Tab');
      return popup.evaluate((wanted) => document.activeElement!.matches(wanted), selector);
    }).toBe(true);
  };
  await tabTo('[name=scope]');
  await popup.keyboard.press('ArrowLeft');
  await eventually(user.clipboard).toContain('Registered office');
  await tabTo('[role=tab]');
  await popup.keyboard.press('ArrowRight');
  await popup.waitForSelector('.preview p');
  await user.resetClipboard();
  await tabTo('button.primary');
  await popup.keyboard.press('Enter');
  await eventually(user.clipboard).toContain('# Winter fares');
});

// On macOS the browser takes its language from the system alone.
test.skipIf(process.platform === 'darwin')('it speaks Simplified Chinese', async () => {
  const user = await begin('zh-CN');
  const popup = await user.click(await user.visit(article()));
  expect(await textOf(popup, '[role=status]')).toContain('已复制');
  expect(await popup.evaluate(() => document.documentElement.lang)).toBe('zh-CN');

  const options = await user.open('options.html');
  await press(options, '添加规则');
  await press(options, '保存');
  await eventually(() => textOf(options, '[role=alert]')).toContain('必须是域名');
  expect(await options.title()).toBe('Pith 选项');
});
