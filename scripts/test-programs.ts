// The programs besides Chromium that tests use. Run as a script, it installs the missing ones where it may.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { canInstallFromDebian, installFromDebian } from './debian.ts';

const DEBIAN_PACKAGES = {
  'firefox-esr': 'firefox-esr',
  pdftotext: 'poppler-utils',
  mutool: 'mupdf-tools',
  qpdf: 'qpdf',
  ps: 'procps',
};

function findOnPath(program: string): string | undefined {
  return process.env['PATH']
    ?.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}

export function findFirefox(): string | undefined {
  return process.env['FIREFOX_PATH'] ?? findOnPath('firefox-esr');
}

if (import.meta.main) {
  const missing = Object.entries(DEBIAN_PACKAGES).flatMap(([program, name]) => (findOnPath(program) ? [] : name));
  if (missing.length > 0 && canInstallFromDebian()) installFromDebian(missing);
  else if (missing.length > 0) console.error(`Tests that need these are skipped: ${missing.join(', ')}.`);
}
