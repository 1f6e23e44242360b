import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'vite';
import { PACKAGE_ROOT } from '../../src/cli/launch.ts';

const READERS = {
  /** What the browser itself costs. */
  floor: 'globalThis.read = () => document.body.innerText;',
  defuddle: `import Defuddle from 'defuddle/full';
    globalThis.read = () => new Defuddle(document, { markdown: true, useAsync: false }).parse().content;`,
};

const BACKGROUND = `
  async function copy({ id: tabId }) {
    const run = (script) => chrome.scripting.executeScript({ target: { tabId }, ...script });
    await run({ files: ['reader.js'] }).catch(() => run({ files: ['reader.js'] }));
    await run({ func: () => navigator.clipboard.writeText(read()) });
  }
  chrome.commands.onCommand.addListener((_, tab) => copy(tab));
  chrome.action.onClicked.addListener(async (tab) => {
    await copy(tab);
    await chrome.action.setPopup({ popup: 'popup.html' });
    await chrome.action.openPopup().catch(() => {});
    await chrome.action.setPopup({ popup: '' });
  });`;

/** Builds the least extension that can be made around a converter: it copies, and opens an empty popup. */
export async function buildPeer(name: keyof typeof READERS) {
  const folder = join(PACKAGE_ROOT, '.cache', 'peers', name);
  const files = {
    'manifest.json': JSON.stringify({
      manifest_version: 3,
      name,
      version: '1',
      action: {},
      permissions: ['activeTab', 'scripting', 'clipboardWrite'],
      background: { service_worker: 'background.js' },
      commands: { copy: { suggested_key: { default: 'Alt+Shift+M' }, description: 'Copy' } },
    }),
    'background.js': BACKGROUND,
    'popup.html': '<main><p></p><p role="status" class="savings"><b class="bar">Copied</b></p></main>',
    'entry.js': READERS[name],
  };
  await mkdir(folder, { recursive: true });
  for (const [file, content] of Object.entries(files)) await writeFile(join(folder, file), content);
  const lib = { entry: 'entry.js', name: 'peer', formats: ['iife' as const], fileName: () => 'reader.js' };
  await build({
    root: folder,
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: { lib, outDir: folder, emptyOutDir: false },
  });
  // Chromium refuses a script with a literal U+FFFF in it.
  const reader = join(folder, 'reader.js');
  await writeFile(reader, (await readFile(reader, 'utf8')).replaceAll('\uFFFF', String.raw`\uFFFF`));
  return folder;
}
