// Installs what is missing: the packages, and a browser. It runs before any package is there, so it imports none at first.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const modified = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  execSync('npm ci --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}

const { obtainBrowser } = await import('./obtain-browser.ts');
try {
  await obtainBrowser();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
