import { ClipError } from '../../clip/failure.ts';
import { shortText } from '../../clip/inspect.ts';
import type { Gap } from '../../clip/reading.ts';
import type { TreeElement } from '../../clip/tree.ts';
import type { ShadowOpener } from './flat-tree.ts';
import { type Head, readHead } from './head.ts';
import { readSelection } from './selection.ts';
import { fallbackOf, MAX_BLANK_LENGTH, MIN_CONTENT_LENGTH, veilsOf } from './unstarted.ts';
import { MAX_NODES, Walk, type WalkOptions } from './walk.ts';

/** An inert copy of a page that settles what only the browser knows. All later steps are pure functions of it. */
export interface Snapshot {
  tree: TreeElement;
  head: Head;
  gaps: Gap[];
  hasSelection: boolean;
}

export interface SnapshotOptions {
  openShadow?: ShadowOpener;
  rules?: ReadonlyMap<Element, 'keep' | 'drop'>;
}

/** Returns the snapshot, and the live elements by the ids that it gives them. It changes nothing in the page. */
export function takeSnapshot(
  document: Document,
  { openShadow = (host) => host.shadowRoot, rules = new Map() }: SnapshotOptions = {},
): { snapshot: Snapshot; elements: Element[] } {
  refuseIfHuge(document);
  const selected = readSelection(document, openShadow);
  const { tree, elements, majorGaps } = walkPage(document, { openShadow, selected, rules });
  const gaps = [...majorGaps].map((kind) => ({ kind }));
  return { snapshot: { tree, head: readHead(document), gaps, hasSelection: selected !== undefined }, elements };
}

function walkPage(document: Document, options: WalkOptions): Walk {
  const walk = new Walk(document, options);
  if (shortText(walk.tree, MAX_BLANK_LENGTH) === undefined || walk.majorGaps.size > 0) return walk;
  const holdsContent = (tree: TreeElement): boolean => shortText(tree, MIN_CONTENT_LENGTH) === undefined;
  const unveiled = new Walk(document, { ...options, veils: veilsOf(document) });
  if (holdsContent(unveiled.tree)) return unveiled;
  const fallback = fallbackOf(document);
  if (holdsContent(fallback)) walk.tree.children.push(fallback);
  return walk;
}

/** Elements are counted at once. Counting text nodes too takes longer, so it is done only where it may matter. */
function refuseIfHuge(document: Document): void {
  let count = document.getElementsByTagName('*').length;
  if (count > MAX_NODES / 10 && count <= MAX_NODES) {
    count = document.evaluate('count(//node())', document, null, XPathResult.NUMBER_TYPE).numberValue;
  }
  if (count > MAX_NODES) throw new ClipError('page-too-large');
}
