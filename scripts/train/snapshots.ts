import { hash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { build } from 'vite';
import { findBrowser } from '../../src/cli/find-browser.ts';
import type { Snapshot } from '../../src/page/snapshot/snapshot.ts';
import type { SavedPage } from './corpus.ts';

/** A saved page must neither run scripts nor load anything. */
const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'none'",
};
const REDIRECT = /<meta\b[^>]*http-equiv=["']?refresh[^>]*>/gi;

/** Takes the snapshots that `cache` lacks, and returns a reader of them all. A change to their code renews them. */
export async function takeSnapshots(
  pages: readonly SavedPage[],
  cache: string,
): Promise<(page: SavedPage) => Snapshot> {
  const script = await bundleSnapshot();
  const folder = join(cache, `snapshots-${hash('sha256', script).slice(0, 12)}`);
  const fileOf = ({ name }: SavedPage): string => join(folder, `${name}.json`);
  mkdirSync(folder, { recursive: true });

  const missing = pages.filter((page) => !existsSync(fileOf(page)));
  if (missing.length > 0) {
    console.log(`Taking ${missing.length} snapshots`);
    for await (const [page, json] of render(missing, script)) writeFileSync(fileOf(page), json);
  }
  return (page) => JSON.parse(readFileSync(fileOf(page), 'utf8'));
}

async function bundleSnapshot(): Promise<string> {
  const entry = join(import.meta.dirname, '../../src/page/snapshot/snapshot.ts');
  const built = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'pith', formats: ['iife'] } },
  });
  const [bundle] = [built].flat();
  if (!bundle || !('output' in bundle)) throw new Error('Vite did not bundle the snapshot.');
  return bundle.output[0].code;
}

async function* render(pages: readonly SavedPage[], script: string): AsyncGenerator<[SavedPage, string]> {
  let html = '';
  await using server = createServer((_, response) => response.writeHead(200, HEADERS).end(html));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  if (typeof address !== 'object' || !address) throw new Error('The server of saved pages has no port.');

  await using browser = await launch({
    executablePath: await findBrowser(),
    pipe: true,
    defaultViewport: { width: 1280, height: 800 },
    args: [
      '--disable-gpu',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      // Chromium will not start its sandbox as root, which is what containers run as.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  });
  const tab = await browser.newPage();
  for (const page of pages) {
    html = page.readHtml().replaceAll(REDIRECT, '');
    await tab.goto(`http://127.0.0.1:${address.port}/page`);
    yield [page, String(await tab.evaluate(`${script};JSON.stringify(pith.takeSnapshot(document).snapshot)`))];
  }
}
