import { decodePercent } from '../clip/address.ts';
import type { Visibility } from '../clip/finding.ts';
import { isHeading, type TreeElement, type TreeNode } from '../clip/tree.ts';

/** Text of one kind within one line of the tree: the unit that is judged and removed. */
export interface Passage {
  visibility: Visibility;
  /** Its text nodes, and the links and images whose addresses or descriptions it holds. */
  nodes: TreeNode[];
}

/** The content of a block between the blocks inside it. */
export interface Line {
  passages: Passage[];
  /** The nodes of all its passages but the concealed ones, in order. */
  copied: TreeNode[];
  inScope: boolean;
  quoted: boolean;
  heading: boolean;
  element: number | undefined;
  page: number | undefined;
}

const VISIBLE: Visibility = { kind: 'visible' };

/** All lines of a tree, in order. A line's visible text is one passage, however much is hidden in between. */
export function linesOf(tree: TreeElement, omitted: ReadonlySet<TreeNode>): Line[] {
  const lines: Line[] = [];
  let line: Line | undefined;
  let visible: Passage | undefined;
  let page: number | undefined;

  const add = (node: TreeNode, visibility: Visibility, place: Place): void => {
    if (!line)
      lines.push(
        (line = {
          passages: [],
          copied: [],
          inScope: false,
          quoted: place.quoted,
          heading: place.heading,
          element: place.element,
          page,
        }),
      );
    const last = line.passages.at(-1);
    let passage = visibility === VISIBLE ? visible : last && continues(last, visibility) ? last : undefined;
    if (!passage) line.passages.push((passage = { visibility, nodes: [] }));
    if (visibility === VISIBLE) visible = passage;
    passage.nodes.push(node);
    if (node.type !== 'concealed') line.copied.push(node);
    line.inScope ||= !place.omitted && !omitted.has(node);
  };

  const walk = (node: TreeNode, outer: Place): void => {
    if (node.type === 'concealed')
      return add(node, { kind: 'concealed', reason: node.reason }, { ...outer, omitted: true });
    if (node.type === 'text') {
      if (node.unseen) add(node, { kind: 'unseen', reason: node.unseen }, outer);
      else if (line || node.value.trim()) add(node, VISIBLE, outer);
      return;
    }
    const place = placeWithin(node, outer, omitted);
    if (node.block) line = visible = undefined;
    if (node.tagName === 'page-break') page = node.properties.page;
    if (node.tagName === 'img') add(node, { kind: 'unseen', reason: 'alt' }, place);
    for (const child of node.children) walk(child, place);
    if (node.properties.href && line) add(node, VISIBLE, place);
    if (node.block) line = visible = undefined;
  };
  walk(tree, { omitted: false, quoted: false, heading: false, element: undefined });
  return lines;
}

/** Hidden text runs on across elements, unless it was a block of its own. */
function continues({ visibility, nodes }: Passage, next: Visibility): boolean {
  const last = nodes.at(-1);
  return visibility.kind === next.kind && !(last?.type === 'concealed' && last.value.endsWith('\n'));
}

interface Place extends Pick<Line, 'quoted' | 'heading' | 'element'> {
  omitted: boolean;
}

function placeWithin(node: TreeElement, outer: Place, omitted: ReadonlySet<TreeNode>): Place {
  if (!node.block && !omitted.has(node)) return outer;
  return {
    omitted: outer.omitted || omitted.has(node),
    quoted: outer.quoted || node.tagName === 'pre' || node.tagName === 'blockquote',
    heading: outer.heading || isHeading(node),
    element: node.id !== undefined && node.id >= 0 ? node.id : outer.element,
  };
}

/** What a model would read of a node. An address says something only through its query. */
export function wordsOf(node: TreeNode): string {
  if (node.type !== 'element') return node.value;
  const { alt = '', href, src } = node.properties;
  const address = href ?? src ?? '';
  return /[?#]|%20/.test(address) ? `${alt} (${decodePercent(address)})` : alt;
}
