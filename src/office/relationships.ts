import { decodePercent } from '../clip/address.ts';
import { ClipError } from '../clip/failure.ts';
import type { Package } from './package.ts';
import { attribute, descendants, readXml } from './xml.ts';

interface Relationship {
  id: string;
  /** The last segment of its type, such as `styles`. */
  type: string;
  path: string;
}

/** The parts that the part at `path` refers to. Those of the package itself have the empty path. */
export function relationshipsOf(parts: Package, path: string): Relationship[] {
  const listPath = listPathOf(path);
  if (!parts.has(listPath)) return [];
  return descendants(readXml(parts, listPath), 'Relationship')
    .filter((element) => attribute(element, 'TargetMode') !== 'External')
    .map((element) => ({
      id: attribute(element, 'Id') ?? '',
      type: attribute(element, 'Type')?.split('/').at(-1) ?? '',
      path: resolvePath(path, attribute(element, 'Target') ?? ''),
    }));
}

export function listPathOf(path: string): string {
  return path.replace(/[^/]*$/, '_rels/$&.rels');
}

/** The main part's parts of one type. Without a relationship, anydoc looks for one beside it. */
export function pathsOf(parts: Package, main: string, wanted: string): string[] {
  const related = relationshipsOf(parts, main).filter(({ type }) => type === wanted);
  return [...related.map(({ path }) => path), resolvePath(main, `${wanted}.xml`)].filter((path) => parts.has(path));
}

export function mainPart(parts: Package): string {
  const [main, ...others] = relationshipsOf(parts, '').filter(({ type }) => type === 'officeDocument');
  // With two, anydoc might read the one that was not checked.
  if (!main || others.length > 0) throw new ClipError('file-damaged', 'it does not name one main part');
  return main.path;
}

/** The path that `target` names, as seen from the part at `base`. */
export function resolvePath(base: string, target: string): string {
  return decodePercent(new URL(target, `part:/${base}`).pathname.slice(1));
}
