import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { hasLostLetters, parseAddressList } from '../pipeline/batch/address-list.ts';
import { extensionOf, fileKindOf } from '../pipeline/batch/file-kind.ts';
import { mirroredStems } from '../pipeline/batch/paths.ts';
import { causeOf, PithError } from './error.ts';
import { fileIdOf, readText } from './files.ts';
import { nameOf, say } from './terminal.ts';

export interface BatchInput {
  /** A file's path or an address. */
  source: string;
  /** What the report calls it. */
  label: string;
  /** A file's output path without its extension. An address's output is named after its title. */
  stem?: string;
}

export interface BatchInputs {
  inputs: BatchInput[];
  skipped: string[];
}

/** The files under a folder, less the output folder, or the addresses in a file. */
export async function listInputs(path: string, output: string): Promise<BatchInputs> {
  try {
    return (await stat(path)).isDirectory()
      ? await listFolder(path, await fileIdOf(output))
      : await listAddresses(path);
  } catch (error) {
    throw error instanceof PithError ? error : new PithError('unreadable', `${path}: ${causeOf(error)}`);
  }
}

async function listFolder(root: string, outputId: string | undefined): Promise<BatchInputs> {
  const paths: string[] = [];
  const walk = async (folder: string): Promise<void> => {
    if ((await fileIdOf(join(root, folder))) === outputId) return;
    for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
      if (entry.isDirectory()) await walk(`${folder}${entry.name}/`);
      else paths.push(folder + entry.name);
    }
  };
  await walk('');
  const { known = [], unknown = [] } = Object.groupBy(paths.toSorted(), (path) =>
    fileKindOf(path) ? 'known' : 'unknown',
  );
  const stems = mirroredStems(known);
  return {
    inputs: known.map((label) => ({ source: join(root, label), label, stem: stems.get(label) })),
    skipped: unknown,
  };
}

async function listAddresses(file: string): Promise<BatchInputs> {
  const kind = fileKindOf(file);
  if (kind === 'pdf' || (kind === 'office' && extensionOf(file) !== 'csv'))
    throw new PithError('usage', `${file} is one document. Leave out "batch", or save its addresses as text or CSV.`);
  const { addresses, unusable } = parseAddressList(await readText(file));
  if (unusable.some(hasLostLetters)) say(`${file}: Some letters are not valid UTF-8. Save the file as UTF-8.`);
  if (addresses.length === 0) throw new PithError('usage', `${file} is neither a folder nor a list of addresses.`);
  for (const line of unusable) say(`${file}: There is no address in this line: ${line}`);
  return {
    inputs: [...new Map(addresses.map((source) => [nameOf(source), source]))].map(([label, source]) => ({
      source,
      label,
    })),
    skipped: unusable,
  };
}
