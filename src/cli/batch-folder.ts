import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { PathClaims, pathKey } from '../pipeline/batch/paths.ts';
import type { BatchInput } from './batch-inputs.ts';
import { PithError } from './error.ts';
import { fileIdOf, writeAtomically } from './files.ts';
import type { Clipped } from './pith.ts';

/** The folder that a batch writes to. Paths are from its top. */
export interface BatchFolder {
  /** Holds an earlier output's path against new ones. False if the file has gone. */
  keep: (path: string) => Promise<boolean>;
  /** Returns the path. `earlier` is where an earlier run wrote this input. */
  write: (clip: Clipped, input: BatchInput, earlier: string | undefined) => Promise<string>;
}

export async function openBatchFolder(folder: string, inputPaths: readonly string[]): Promise<BatchFolder> {
  const inputIds = new Set(await Promise.all(inputPaths.map(fileIdOf)));
  inputIds.delete(undefined);
  const present = new Set((await readdir(folder).catch(() => [])).map(pathKey));
  const claims = new PathClaims();

  return {
    keep: async (path) => (await fileIdOf(join(folder, path))) !== undefined && claims.claim(path) === path,
    async write({ fileName, extension, file, text }, { stem }, earlier) {
      // A page chooses its own title, and must not be able to replace a file by taking its name.
      const path =
        stem === undefined
          ? claims.claim(fileName, (name) => name !== earlier && present.has(pathKey(name)))
          : claims.claim(`${stem}.${extension}`);
      if (inputIds.has(await fileIdOf(join(folder, path))))
        throw new PithError('download', `Its output, ${path}, would replace an input.`);
      await writeAtomically(join(folder, path), file ?? text);
      return path;
    },
  };
}
