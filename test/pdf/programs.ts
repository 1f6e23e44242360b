import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

type Program = 'pdftotext' | 'pdftoppm' | 'mutool' | 'qpdf';

/** MuPDF ignored `ActualText` in 1.21, and did not in 1.28. */
const MUPDF_WITH_ACTUAL_TEXT = '1.28';

export function isInstalled(program: Program): boolean {
  return spawnSync(program, ['-v']).error === undefined;
}

export function mutoolHonoursActualText(): boolean {
  const version =
    isInstalled('mutool') && /\d+\.\d+/.exec(spawnSync('mutool', ['-v'], { encoding: 'utf8' }).stderr)?.[0];
  return !!version && version.localeCompare(MUPDF_WITH_ACTUAL_TEXT, 'en', { numeric: true }) >= 0;
}

/** What a program prints about a PDF, whose path takes the place of `FILE`. It throws if the program fails or warns. */
export function run(program: Program, args: string, pdf: Uint8Array): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'pith-'));
  try {
    writeFileSync(join(folder, 'FILE'), pdf);
    const { status, stdout, stderr } = spawnSync(program, args.split(' '), { cwd: folder, maxBuffer: Infinity });
    if (status !== 0) throw new Error(`${program} failed: ${stderr.toString()}`);
    return stdout;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The text of each page. */
export function extract(program: 'pdftotext' | 'mutool', pdf: Uint8Array): string[] {
  const output = run(program, program === 'mutool' ? 'draw -q -F txt FILE' : '-enc UTF-8 FILE -', pdf).toString();
  return output
    .split('\f')
    .slice(0, -1)
    .map((page) => page.trim());
}
