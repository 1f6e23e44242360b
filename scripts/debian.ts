import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

export function canInstallFromDebian(): boolean {
  return process.getuid?.() === 0 && existsSync('/etc/debian_version');
}

export function installFromDebian(packages: readonly string[]): void {
  console.error(`Installing ${packages.join(', ')}.`);
  execSync(`apt-get update -qq && apt-get install -y -qq --no-install-recommends ${packages.join(' ')}`, {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}
