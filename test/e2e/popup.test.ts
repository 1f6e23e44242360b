import type { Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { article, INJECTION, PARAGRAPH } from './site.ts';
import { eventually, press, startUser, textOf, type User } from './user.ts';

let user: User;
beforeAll(async () => {
  user = await startUser();
});
afterAll(() => user.close());

const editorText = (popup: Page) => popup.$eval('textarea', ({ value }) => value);

async function typeAtEnd(popup: Page, words: string) {
  await popup.$eval('textarea', (area) => {
    area.focus();
    area.selectionStart = area.value.length;
  });
  await popup.keyboard.type(words);
}

test('a switch copies again; the toggles are remembered and the scope is not', async () => {
  const page = await user.visit(article());
  let popup = await user.click(page);
  await press(popup, 'Whole page');
  await eventually(user.clipboard).toContain('Registered office');
  await press(popup, 'Links');
  await eventually(user.clipboard).toContain('See the timetable.');

  popup = await user.click(page);
  expect(await user.clipboard()).toContain('See the timetable.');
  expect(await user.clipboard()).not.toContain('Registered office');
  await press(popup, 'Links');
  await eventually(user.clipboard).toContain('[timetable]');
});

test('what is left out can be seen, beside the tokens of each scope', async () => {
  const popup = await user.click(await user.visit(article()));
  await press(popup, 'Left out');
  await eventually(() => textOf(popup, '.preview')).toMatch(/Freight[^]*Registered office/);
  expect(await textOf(popup, '.scopes div')).toMatch(/^Auto\d+ tokens\nArticle\d+ tokens\nWhole page\d+ tokens$/);
});

test('edits survive closing the popup, a switch and a new clip', async () => {
  let popup = await user.click(await user.visit(article()));
  await typeAtEnd(popup, 'My own note');
  await user.closePopup();
  await user.chooseMenu('last');
  popup = await user.popup();
  expect(await editorText(popup)).toMatch(/lead\.\nMy own note$/);

  await press(popup, 'Whole page');
  await eventually(() => editorText(popup)).not.toContain('My own note');
  await press(popup, 'Restore');
  await eventually(() => editorText(popup)).toContain('My own note');

  popup = await user.click(await user.visit(article('', 'Summer fares')));
  expect(await textOf(popup, '.notice')).toContain('“Winter fares”');
  await press(popup, 'Restore');
  await eventually(() => editorText(popup)).toContain('My own note');
  await press(popup, 'Copy');
  await eventually(user.clipboard).toMatch(/# Winter fares[^]*My own note$/);
});

test('edits survive the closing of the host', async () => {
  await typeAtEnd(await user.click(await user.visit(article())), 'Kept for later');
  await user.closePopup();
  const worker = await user.worker();
  await eventually(() => worker.evaluate('chrome.storage.session.get().then(JSON.stringify)')).toContain(
    'Kept for later',
  );
  await worker.evaluate('chrome.offscreen.closeDocument()');
  await user.chooseMenu('last');
  const popup = await user.popup();
  expect(await editorText(popup)).toContain('Kept for later');
  await press(popup, 'Whole page');
  await eventually(user.clipboard).toContain('Registered office');
});

test('a flagged passage is listed as text, shown in the page, and removed in one click', async () => {
  const page = await user.visit(
    article(`<div style="height: 3000px"></div><p id="attack">${INJECTION} &lt;img src=x&gt;</p>`),
  );
  const popup = await user.click(page);
  expect(await user.clipboard()).toMatch(/^warning: This document has text[^]*Zorbex/m);
  expect(await textOf(popup, '.findings li')).toMatch(/Overrides instructions.*Zorbex\. <img src=x>In the copy/);

  await press(popup, 'Show in page');
  await eventually(() => page.evaluate('attack.getAnimations().length === 1 && scrollY > 1000')).toBe(true);
  await press(popup, 'Remove it');
  await eventually(user.clipboard).toContain('[flagged passage removed]');
  expect(await user.clipboard()).not.toContain('Zorbex');
});

test('concealed text is listed quietly, can be restored, and is quoted in the report', async () => {
  const popup = await user.click(await user.visit(article('<p hidden>Closed on Sundays</p>')));
  expect(await popup.$('[role=alert]')).toBeNull();
  expect(await user.clipboard()).not.toContain('Sundays');
  await press(popup, 'Guard');
  await press(popup, 'Save report');
  expect(JSON.parse((await user.takeDownload()).content.toString())).toMatchObject({
    findings: [{ excerpt: 'Closed on Sundays', removed: true }],
  });
  await popup.$eval('.findings button:last-child', (restore) => restore.click());
  await eventually(user.clipboard).toMatch(/travel free\.\n\nClosed on Sundays\n\n/);
});

test('a long clip is edited a stretch at a time, and copied in parts', async () => {
  const popup = await user.click(
    await user.visit(article(Array.from({ length: 600 }, (_, i) => `<p>${i}: ${PARAGRAPH}</p>`).join(''))),
  );
  const whole = await user.clipboard();
  await press(popup, 'Next');
  await eventually(() => editorText(popup)).toContain('Dogs must be on a lead.');
  await typeAtEnd(popup, 'The end');
  await popup.$eval('button.primary', (copy) => copy.click());
  await eventually(user.clipboard).toBe(`${whole}The end`);

  await press(popup, 'Copy part 1');
  await eventually(user.clipboard).toMatch(/part 1 of 3/i);
  await press(popup, 'Copy part 2');
  await eventually(user.clipboard).toMatch(/part 2 of 3/i);
});
