// Opens a browser with Pith on the sample page. With no display, makes the same click headless and prints the result.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { BUILT_EXTENSION, launchWithPith } from '../src/cli/launch.ts';
import { obtainBrowser } from './obtain-browser.ts';
import { untilListening } from './until-listening.ts';

const hasDisplay = process.platform !== 'linux' || Boolean(process.env['DISPLAY'] || process.env['WAYLAND_DISPLAY']);

const sample = await readFile(join(BUILT_EXTENSION, 'sample.html'));
await using server = createServer((_, response) =>
  response.writeHead(200, { 'content-type': 'text/html' }).end(sample),
);
await once(server.listen(0, '127.0.0.1'), 'listening');
const address = server.address();

await using pith = await launchWithPith({ executablePath: await obtainBrowser(), headless: !hasDisplay });
const page = await pith.browser.newPage();
await page.goto(`http://127.0.0.1:${typeof address === 'object' && address?.port}/winter-fares`);

if (hasDisplay) {
  console.log('Click Pith in the extensions menu of the toolbar, or press Alt+Shift+M. Close the browser to stop.');
  await new Promise((resolve) => pith.browser.once('disconnected', resolve));
} else {
  await untilListening(pith);
  await page.triggerExtensionAction(pith.extension);
  const popup = await (await pith.browser.waitForTarget((target) => target.url().endsWith('/popup.html'))).asPage();
  await popup.waitForSelector('.savings li');
  await popup.$eval('button#markdown', (tab) => tab.click());
  console.log(await (await popup.waitForSelector('textarea'))?.evaluate(({ value }) => value));
  const lines = await popup.$$eval('div[role=status], li:has(.bar), div[role=alert] span', (parts) =>
    parts.map(({ innerText }) => innerText),
  );
  console.log(lines.map((line) => line.replaceAll(/\n+/g, '  ')).join('\n'));
}
