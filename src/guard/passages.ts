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
  const cursor: Cursor = { omitted, visitor, line: undefined, visible: undefined, page: undefined };
  walk(tree, { omitted: false, quoted: false, heading: false, element: undefined }, cursor);
  endLine(cursor);
}

/** How far a walk through the lines has come. */
interface Cursor {
  omitted: ReadonlySet<TreeNode>;
  visitor: (line: Line) => void;
  line: Line | undefined;
  /** The visible passage of the open line. */
  visible: Passage | undefined;
  page: number | undefined;
}

function walk(parent: TreeElement, outer: Place, cursor: Cursor): void {
  const place = placeWithin(parent, outer, cursor.omitted);
  if (parent.block) endLine(cursor);
  if (parent.tagName === 'page-break') cursor.page = parent.properties.page;
  if (parent.tagName === 'img') add(parent, ALT, place, cursor);
  for (const node of parent.children) {
    if (node.type === 'element') walk(node, place, cursor);
    else if (node.type === 'concealed') add(node, { kind: 'concealed', reason: node.reason }, place, cursor);
    else if (node.unseen) add(node, { kind: 'unseen', reason: node.unseen }, place, cursor);
    else if (cursor.line || node.value.trim()) add(node, VISIBLE, place, cursor);
  }
  if (cursor.line && parent.properties.href) add(parent, VISIBLE, place, cursor);
  if (parent.block) endLine(cursor);
}

function add(node: TreeNode, visibility: Visibility, place: Place, cursor: Cursor): void {
  let { line } = cursor;
  if (line) {
    const passage = visibility === VISIBLE ? cursor.visible : continued(line.passages.at(-1), visibility);
    if (passage) passage.nodes.push(node);
    else line.passages.push({ visibility, nodes: [node] });
  } else {
    const { quoted, heading, element } = place;
    const passages = [{ visibility, nodes: [node] }];
    line = cursor.line = { passages, copied: [], inScope: false, quoted, heading, element, page: cursor.page };
  }
  if (visibility === VISIBLE) cursor.visible ??= line.passages.at(-1);
  if (node.type === 'concealed') return;
  line.copied.push(node);
  line.inScope ||= !place.omitted && !cursor.omitted.has(node);
}

function endLine(cursor: Cursor): void {
  if (cursor.line) cursor.visitor(cursor.line);
  cursor.line = cursor.visible = undefined;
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
