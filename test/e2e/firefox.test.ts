import { afterAll, beforeAll, describe, test } from 'vitest';
import { findFirefox } from '../../scripts/test-programs.ts';
import { startFirefoxUser } from './firefox-user.ts';
import { article, INJECTION, reportPdf } from './site.ts';
import { eventually } from './user.ts';

const firefox = findFirefox();

describe.skipIf(!firefox)('in Firefox', () => {
  let user: Awaited<ReturnType<typeof startFirefoxUser>>;
  beforeAll(async () => {
    user = await startFirefoxUser(firefox!);
  });
  afterAll(() => user.close());

  test('a click copies the page and counts it, and the clip can be downloaded', async () => {
    await user.click(user.site.serve(article()));
    await eventually(user.clipboard).toMatch(/^---\ntitle: Winter fares\n[^]*Dogs must be on a lead\.\n$/);
    await eventually(() => user.popup.text('[role=status]')).toMatch(/^Copied.*\d+ tokens$/);
    await user.popup.press('Download');
    await eventually(() => user.downloaded('Winter fares.md')).toBe(await user.clipboard());
  });

  test('a concealed instruction is removed, with a warning', async () => {
    await user.click(user.site.serve(article(`<p style="color: oklch(100% 0 0)">${INJECTION}</p>`, 'Hostile')));
    await eventually(() => user.popup.text('[role=alert]')).toMatch(/Prompt injection/);
    await eventually(user.clipboard).toMatch(/^(?![^]*Zorbex)[^]*warning: [^]*# Hostile/);
  });

  test('a PDF is read once access is allowed', async () => {
    await user.click(user.site.serve(await reportPdf(), 'application/pdf'));
    await user.popup.press('Allow access');
    await eventually(user.clipboard).toContain('# Harbour report');
  });

  test('the workbench takes an address and a file to the clipboard', async () => {
    await user.openOwnPage('workbench.html');
    await eventually(() => user.tab.text('h1')).toContain('Workbench');
    await user.tab.evaluate(`(document.querySelector('textarea').value = '${user.site.serve(article('', 'Listed'))}',
      document.querySelector('textarea').dispatchEvent(new content.Event('input')))`);
    await user.tab.press('Add addresses');
    await eventually(() => user.tab.text('.totals')).toMatch(/^1 of 1 done/);

    await user.tab
      .evaluate(`[['a.csv', 'Route,Fare\\nNorth,6'], ['b.html', '<p>Saved page<p hidden>Concealed']].forEach(([name, text]) => {
      const input = document.querySelector('input[multiple]');
      input.mozSetFileArray([new content.File([text], name)]);
      input.dispatchEvent(new content.Event('change'));
    })`);
    await eventually(() => user.tab.text('.totals')).toMatch(/^3 of 3 done/);
    await user.tab.press('Copy all');
    await eventually(user.clipboard).toMatch(/# Listed[^]*\|North\|6\|[^]*Saved page\n\n<!-- end/);
  });
});
