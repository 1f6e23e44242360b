import * as v from 'valibot';
import type { TreeElement } from '../../clip/tree.ts';
import type { Snapshot } from './snapshot.ts';

const Root = v.looseObject({ type: v.literal('element'), children: v.array(v.unknown()) });

// Pith's own script builds the tree, out of the page's reach, so its million nodes are not checked one by one.
const SnapshotSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    tree: v.custom<TreeElement>((tree) => v.is(Root, tree)),
    head: v.object({
      url: v.string(),
      title: v.string(),
      meta: v.record(v.string(), v.string()),
      jsonLd: v.array(v.string()),
      author: v.optional(v.string()),
      published: v.optional(v.string()),
    }),
    gaps: v.array(v.object({ kind: v.picklist(['frame', 'canvas', 'virtual-list']) })),
    hasSelection: v.boolean(),
  }),
);

export function parseSnapshot(json: string): Snapshot {
  return v.parse(SnapshotSchema, json);
}
