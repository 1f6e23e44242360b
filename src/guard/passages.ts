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
const ALT: Visibility = { kind: 'unseen', reason: 'alt' };

/**
 * Calls `visitor` on each line of a tree, in order. A line's visible text is one passage, however much is hidden in
 * between.
 */
export function visitLines(tree: TreeElement, omitted: ReadonlySet<TreeNode>, visitor: (line: Line) => void): void {
  let line: Line | undefined;
  let visible: Passage | undefined;
  let page: number | undefined;

  const add = (node: TreeNode, visibility: Visibility, place: Place): void => {
    if (line) {
      const passage = visibility === VISIBLE ? visible : continued(line.passages.at(-1), visibility);
      if (passage) passage.nodes.push(node);
      else line.passages.push({ visibility, nodes: [node] });
    } else {
      const { quoted, heading, element } = place;
      line = { passages: [{ visibility, nodes: [node] }], copied: [], inScope: false, quoted, heading, element, page };
    }
    if (visibility === VISIBLE) visible ??= line.passages.at(-1);
    if (node.type === 'concealed') return;
    line.copied.push(node);
    line.inScope ||= !place.omitted && !omitted.has(node);
  };

  const endLine = (): void => {
    if (line) visitor(line);
    line = visible = undefined;
  };

  const walk = (parent: TreeElement, outer: Place): void => {
    const place = placeWithin(parent, outer, omitted);
    if (parent.block) endLine();
    if (parent.tagName === 'page-break') page = parent.properties.page;
    if (parent.tagName === 'img') add(parent, ALT, place);
    for (const node of parent.children) {
      if (node.type === 'element') walk(node, place);
      else if (node.type === 'concealed') add(node, { kind: 'concealed', reason: node.reason }, place);
      else if (node.unseen) add(node, { kind: 'unseen', reason: node.unseen }, place);
      else if (line || node.value.trim()) add(node, VISIBLE, place);
    }
    if (line && parent.properties.href) add(parent, VISIBLE, place);
    if (parent.block) endLine();
  };
  walk(tree, { omitted: false, quoted: false, heading: false, element: undefined });
  endLine();
}

/** Hidden text runs on across elements, unless it was a block of its own. */
function continued(passage: Passage | undefined, next: Visibility): Passage | undefined {
  const last = passage?.nodes.at(-1);
  const hasEnded = last?.type === 'concealed' && last.value.endsWith('\n');
  return passage?.visibility.kind === next.kind && !hasEnded ? passage : undefined;
}

interface Place extends Pick<Line, 'quoted' | 'heading' | 'element'> {
  omitted: boolean;
}

function placeWithin(node: TreeElement, outer: Place, omitted: ReadonlySet<TreeNode>): Place {
  const isOmitted = omitted.has(node);
  if (!node.block && !isOmitted) return outer;
  return {
    omitted: outer.omitted || isOmitted,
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
