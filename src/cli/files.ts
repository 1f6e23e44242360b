import type { BigIntStats } from 'node:fs';
import { mkdir, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { causeOf, PithError } from './error.ts';

/** Undefined if there is no such file, or if it cannot be reached. */
export async function statOf(path: string): Promise<BigIntStats | undefined> {
  return stat(path, { bigint: true }).catch(() => undefined);
}

/** Equal for two paths to one file, through links and differences of case. Undefined if there is no such file. */
export async function fileIdOf(path: string): Promise<string | undefined> {
  const found = await statOf(path);
  return found && `${found.dev}:${found.ino}`;
}

export async function refuseToOverwrite(
  inputs: (string | undefined)[],
  outputs: (string | undefined)[],
): Promise<void> {
  const ids = await Promise.all(inputs.filter((path) => path !== undefined).map(fileIdOf));
  for (const output of outputs.filter((path) => path !== undefined)) {
    const id = await fileIdOf(output);
    if (id && ids.includes(id)) throw new PithError('usage', `${output} is an input, and Pith never writes over one.`);
  }
}

/** Writes a file whole or not at all. */
export async function writeAtomically(path: string, content: string | Uint8Array): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const partial = join(dirname(target), `.pith-${crypto.randomUUID()}.tmp`);
  try {
    // A device such as /dev/null must be written to, and not replaced.
    if ((await statOf(path))?.isFile() === false) return await writeFile(path, content);
    await mkdir(dirname(target), { recursive: true });
    await writeFile(partial, content);
    await rename(partial, target);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw new PithError('download', `${path} could not be written. ${causeOf(error)}`);
  }
}

/** A list or a settings file. Windows PowerShell writes UTF-16, which would otherwise fail with no hint of why. */
export async function readText(path: string): Promise<string> {
  const bytes = await readFile(path).catch((error: unknown) => {
    throw new PithError('usage', `${path}: ${causeOf(error)}`);
  });
  if (bytes.includes(0)) throw new PithError('usage', `${path} is not UTF-8 text. If it is UTF-16, save it as UTF-8.`);
  return new TextDecoder().decode(bytes);
}

export function asJson(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}
