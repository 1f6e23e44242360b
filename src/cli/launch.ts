import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, type Extension, launch, type LaunchOptions } from 'puppeteer-core';
import { findBrowser } from './find-browser.ts';

/** This file is two folders deep, both in the source and in the package. */
export const PACKAGE_ROOT = join(import.meta.dirname, '..', '..');
export const BUILT_EXTENSION = join(PACKAGE_ROOT, '.output', 'chrome-mv3');

export interface Launched extends AsyncDisposable {
  browser: Browser;
  extension: Extension;
  /** A temporary folder that goes when the browser does. */
  folder: string;
}

export interface Launch extends LaunchOptions {
  /** Nobody can answer a prompt in a headless browser, so the permissions are put in a temporary copy's manifest. */
  grantAccess?: boolean;
  language?: string;
  /** The folder of another extension, to start in place of Pith. */
  built?: string;
}

/** Starts Chromium with Pith in a throw-away profile. */
export async function launchWithPith({
  grantAccess = false,
  language = 'en-US',
  built = BUILT_EXTENSION,
  args = [],
  ...options
}: Launch = {}): Promise<Launched> {
  const executablePath = options.executablePath ?? (await findBrowser());
  await using undo = new AsyncDisposableStack();
  const folder = await mkdtemp(join(tmpdir(), 'pith-'));
  undo.defer(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));

  const path = grantAccess ? copyWithAccess(built, join(folder, 'extension')) : Promise.resolve(built);
  // The copy is made while the browser starts, and must have ended before the folder is removed.
  const copied = path.then(
    () => {},
    () => {},
  );
  undo.defer(() => copied);
  const browser = await launch({
    pipe: true,
    enableExtensions: true,
    defaultViewport: null,
    userDataDir: join(folder, 'profile'),
    // Chromium leaves folders of its own in the temporary folder. On Linux it takes its language from the environment.
    env: { ...process.env, TMPDIR: folder, LANGUAGE: language.replace('-', '_') },
    args: [
      // Chromium does not start as root with its sandbox on.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      `--lang=${language}`,
      '--window-size=1280,900',
      '--disable-component-update',
      ...args,
    ],
    ...options,
    executablePath,
  });
  undo.defer(() => browser.close());
  const extension = await browser.installExtension(await path);

  const resources = undo.move();
  return { browser, extension, folder, [Symbol.asyncDispose]: () => resources.disposeAsync() };
}

async function copyWithAccess(built: string, copy: string): Promise<string> {
  await cp(built, copy, { recursive: true });
  const file = join(copy, 'manifest.json');
  const {
    optional_permissions: optional,
    optional_host_permissions: hosts,
    ...manifest
  } = JSON.parse(await readFile(file, 'utf8'));
  await writeFile(
    file,
    JSON.stringify({ ...manifest, permissions: [...manifest.permissions, ...optional], host_permissions: hosts }),
  );
  return copy;
}
