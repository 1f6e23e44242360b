export const REPORT_NAME = 'pith-report.json';

/** Hands out paths that differ even on a disk that ignores case. */
export class PathClaims {
  readonly #taken = new Set([REPORT_NAME]);

  claim(path: string, isBarred: (path: string) => boolean = () => false): string {
    let free = path;
    for (let copy = 2; this.#taken.has(pathKey(free)) || isBarred(free); copy++)
      free = path.replace(/(?=\.[^./]*$)|$/, ` (${copy})`);
    this.#taken.add(pathKey(free));
    return free;
  }
}

/** Each input's path without its extension, or with it where two inputs, such as a.pdf and a.docx, would share one. */
export function mirroredStems(paths: readonly string[]): Map<string, string> {
  const stemOf = (path: string): string => path.replace(/(?<=[^/])\.[^./]+$/, '');
  const groups = Map.groupBy(paths, (path) => pathKey(stemOf(path)));
  return new Map(paths.map((path) => [path, groups.get(pathKey(stemOf(path)))?.length === 1 ? stemOf(path) : path]));
}

export function pathKey(path: string): string {
  return path.normalize().toLowerCase();
}
