import { access, constants, mkdtemp, readFile, realpath, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { DrivenSource } from '../export/driver-protocol.ts';
import { fileKindOf } from '../pipeline/batch/file-kind.ts';
import { causeOf, PithError } from './error.ts';
import { statOf } from './files.ts';

/** An address, the path of a file, or a file's content with a name whose extension says what it is. */
export type Input = string | URL | { name: string; content: Uint8Array | string };

export interface Located {
  source: DrivenSource;
  /** Where the browser can read a file. */
  file?: string;
}

export function isAddress(input: string): boolean {
  return /^https?:\/\//i.test(input);
}

export async function locate(input: Input, scratch: string): Promise<Located> {
  if (typeof input === 'object' && 'content' in input) {
    requireKnownKind(input.name);
    const file = join(await mkdtemp(join(scratch, 'input-')), 'content');
    await writeFile(file, input.content);
    return { source: { kind: 'file', path: basename(input.name) }, file };
  }
  const named = String(input);
  if (isAddress(named)) {
    if (!URL.canParse(named)) throw new PithError('unreadable', 'It is not a valid address.');
    return { source: { kind: 'address', url: new URL(named).href } };
  }

  const path = named.startsWith('file://') ? fileURLToPath(named) : named;
  try {
    await access(path, constants.R_OK);
  } catch (error) {
    const [host = ''] = path.split('/', 1);
    const seemsAnAddress = /^[\w-]+(?:\.[\w-]+)+$/.test(host) && !fileKindOf(host) && !(await statOf(host));
    throw new PithError('unreadable', causeOf(error) + (seemsAnAddress ? ' An address begins with https://.' : ''));
  }
  if (!(await stat(path)).isFile())
    throw new PithError('unreadable', 'It is not a file. For a folder, use "pith batch".');
  requireKnownKind(path);
  const file = await realpath(path);
  return { source: { kind: 'file', path: basename(path), identity: pathToFileURL(file).href }, file };
}

function requireKnownKind(name: string): void {
  if (!fileKindOf(name))
    throw new PithError('unsupported', 'Pith reads PDF, DOCX, PPTX, XLSX, EPUB, CSV, HTML, Markdown and text files.');
}

/** A style sheet that a saved page links to. Its text is used for layout only, and never reaches the output. */
export async function styleSheetBeside(file: string, path: string): Promise<string | undefined> {
  const sheet = resolve(dirname(file), path);
  // A page could name a device or a pipe, which would never finish being read.
  return (await statOf(sheet))?.isFile() ? readFile(sheet, 'utf8') : undefined;
}
