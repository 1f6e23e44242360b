import type { Reading } from '../clip/reading.ts';
import { visit } from '../clip/tree.ts';
import { normalise } from './idioms/normalise.ts';
import { convertMathml } from './mathml.ts';
import { readMetadata } from './metadata.ts';
import { selectScopes } from './select/scopes.ts';
import type { Snapshot } from './snapshot/snapshot.ts';

/** Makes a Reading of a snapshot, whose tree it takes over. It needs no browser. */
export async function readPage(snapshot: Snapshot): Promise<Reading> {
  const { gaps, hasSelection } = snapshot;
  const { tree, metadata } = await prepare(snapshot);
  return { kind: 'page', tree, metadata, gaps, scopes: { ...selectScopes(tree, metadata), hasSelection } };
}

/** All that comes before selection. Training starts from here too. */
export async function prepare({ tree, head }: Snapshot): Promise<Pick<Reading, 'tree' | 'metadata'>> {
  await convertMathml(tree);
  const metadata = readMetadata(head, tree);
  normalise(tree, metadata.title ?? '');
  // The snapshot's ids lead back to the live page. What idioms have made is numbered apart from them.
  let made = 0;
  visit(tree, (node) => {
    node.id ??= --made;
  });
  return { tree, metadata };
}
