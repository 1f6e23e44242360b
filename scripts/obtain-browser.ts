import { join } from 'node:path';
import { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';
import { findBrowser } from '../src/cli/find-browser.ts';
import { canInstallFromDebian, installFromDebian } from './debian.ts';

const cacheDir = join(import.meta.dirname, '..', '.cache', 'browsers');

/** The path of a browser. If the machine has none, this gets one. */
export async function obtainBrowser(): Promise<string> {
  try {
    return await findBrowser();
  } catch (error) {
    if (process.env['CHROME_PATH']) throw error;
  }
  const [downloaded] = await getInstalledBrowsers({ cacheDir });
  if (downloaded) return downloaded.executablePath;

  console.error('No browser was found, so one is being installed.');
  try {
    return await (canInstallFromDebian() ? installChromium() : downloadChromeForTesting());
  } catch (cause) {
    throw new Error(
      'No browser could be installed. Install Chromium or Google Chrome, or set CHROME_PATH to its program.',
      { cause },
    );
  }
}

async function installChromium(): Promise<string> {
  installFromDebian(['chromium', 'fonts-dejavu-core']);
  return findBrowser();
}

async function downloadChromeForTesting(): Promise<string> {
  const platform = detectBrowserPlatform();
  if (!platform) throw new Error('Chrome for Testing has no build for this system');
  const buildId = await resolveBuildId(Browser.CHROME, platform, 'stable');
  return (await install({ browser: Browser.CHROME, buildId, cacheDir })).executablePath;
}
