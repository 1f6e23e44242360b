import { access, constants } from 'node:fs/promises';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { PithError } from './error.ts';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome', 'chrome', 'chrome.exe'];

/** The path of a Chromium browser: from `CHROME_PATH`, the PATH or the usual places. */
export async function findBrowser(): Promise<string> {
  const chosen = process.env['CHROME_PATH'];
  for (const path of chosen ? [chosen] : candidates()) {
    if (
      await access(path, constants.X_OK).then(
        () => true,
        () => false,
      )
    )
      return path;
  }
  throw new PithError(
    'no-browser',
    chosen
      ? `CHROME_PATH is "${chosen}", but there is no program there.`
      : 'No browser was found. Install Chromium or Google Chrome, or set CHROME_PATH to its program.',
  );
}

function candidates(): string[] {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const onPath = COMMANDS.flatMap((command) =>
    PATH.split(delimiter)
      .filter(Boolean)
      .map((folder) => join(folder, command)),
  );
  const onMac = ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
    ['Google Chrome', 'Chromium'].map((name) => join(folder, `${name}.app`, 'Contents', 'MacOS', name)),
  );
  const onWindows = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].flatMap((folder) =>
    folder ? ['Google/Chrome', 'Chromium'].map((name) => join(folder, name, 'Application', 'chrome.exe')) : [],
  );
  return [...onPath, ...onMac, ...onWindows, '/opt/google/chrome/chrome', '/snap/bin/chromium'];
}
