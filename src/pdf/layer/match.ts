import type { TreeElement } from '../../clip/tree.ts';
import { pairsOf } from '../sequences.ts';
import type { TreePassage } from './passages.ts';

const PAGE_MARKER = /^(?:page)?\d+(?:of\d+)?$/i;

const agree = (a: string, b: string): boolean => a.startsWith(b) || b.startsWith(a);

/**
 * Pairs each passage of a layer with the drawn passage that it starts in, or fails if the two are different texts.
 * Passages may be cut and joined differently, and whole drawn passages may be in another order, since reading order
 * is a guess. Either side may have running heads that the other lacks; those of the layer get no partner.
 */
export function matchPassages(
  layer: TreePassage[],
  drawn: TreePassage[],
  runningHeads: ReadonlySet<string>,
): Map<TreeElement, TreeElement> | undefined {
  const unused = new Set(drawn.filter((passage) => passage.key));
  const successors = new Map(pairsOf([...unused]).map(([passage, next]) => [passage.node, next]));
  const partners = new Map<TreeElement, TreeElement>();
  // What is left of the drawn passage that the last one of the layer ended in.
  let open: TreePassage | undefined;

  const startOf = (key: string): TreePassage | undefined => unused.values().find((passage) => agree(key, passage.key));

  for (const { node, key } of layer) {
    if (!key) continue;
    let passage = open ?? startOf(key);
    const fits = passage && agree(key, passage.key);
    const isExtra = runningHeads.has(key) || PAGE_MARKER.test(key);
    if (isExtra && (!fits || (!open && passage?.key !== key))) continue;
    if (!passage) return undefined;
    partners.set(node, passage.node);

    let rest = key;
    while (rest.length > passage.key.length && rest.startsWith(passage.key)) {
      rest = rest.slice(passage.key.length);
      unused.delete(passage);
      const next = successors.get(passage.node);
      if (!next || !unused.has(next)) return undefined;
      passage = next;
    }
    if (!passage.key.startsWith(rest)) return undefined;
    unused.delete(passage);
    open = passage.key.length > rest.length ? { node: passage.node, key: passage.key.slice(rest.length) } : undefined;
  }
  return !open && unused.values().every((passage) => runningHeads.has(passage.key)) ? partners : undefined;
}
