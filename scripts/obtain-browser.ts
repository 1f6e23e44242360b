import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';
import { findBrowser } from '../src/cli/find-browser.ts';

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
    return await (process.getuid?.() === 0 && existsSync('/etc/debian_version')
      ? installFromDebian()
      : downloadChromeForTesting());
  } catch (cause) {
    throw new Error(
      'No browser could be installed. Install Chromium or Google Chrome, or set CHROME_PATH to its program.',
      { cause },
    );
  }
}

export function installDebianPackage(name: string): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execSync(`apt-get update -qq && apt-get install -y -qq --no-install-recommends ${name}`, {
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

async function installFromDebian(): Promise<string> {
  installDebianPackage('chromium fonts-dejavu-core');
  return findBrowser();
}

async function downloadChromeForTesting(): Promise<string> {
  const platform = detectBrowserPlatform();
  if (!platform) throw new Error('Chrome for Testing has no build for this system');
  const buildId = await resolveBuildId(Browser.CHROME, platform, 'stable');
  return (await install({ browser: Browser.CHROME, buildId, cacheDir })).executablePath;
}
