import type { Page } from 'puppeteer-core';

export const states = (workbench: Page) =>
  workbench.$$eval('td.state', (cells) => cells.map(({ textContent }) => textContent));

export async function addAddresses(workbench: Page, lines: readonly string[]) {
  await workbench.locator('textarea').fill(lines.join('\n'));
  await workbench.locator('::-p-text(Add addresses)').click();
}
