import { isHeading, type TreeElement } from '../../clip/tree.ts';
import { isTextBlock } from './blocks.ts';
import { addMeasures, measure, type Measures, noMeasures } from './measure.ts';

/** The blocks from `start` up to `end`. */
export interface Run {
  start: number;
  end: number;
}

/**
 * A text block, or a group of two or more parts. An element that only wraps a part belongs to that part, so that a page
 * has the same outline however many wrappers its template adds.
 */
export interface Part extends Run {
  /** The element itself and then its wrappers, from the inside out. */
  elements: [TreeElement, ...TreeElement[]];
  parent: Part | undefined;
  children: Part[];
  measures: Measures;
  /** Its place in `Outline.parts`. */
  index: number;
}

/** The parts of a page that have text. */
export interface Outline {
  root: Part;
  /** Parents first, in the order of the page. */
  parts: Part[];
  /** The parts without children, which are kept or left out as one. */
  blocks: Part[];
}

/** The outline of a normalised tree, unless it has no text. */
export function outlineOf(tree: TreeElement): Outline | undefined {
  const blocks: Part[] = [];
  const root = partOf(tree, false, blocks);
  return 'measures' in root ? { root, parts: numbered(root, []), blocks } : undefined;
}

/** What has no text is no part, but its images and buttons count towards the part around it. */
function partOf(node: TreeElement, inLink: boolean, blocks: Part[]): Part | Measures {
  const start = blocks.length;
  const isBlock = isTextBlock(node);
  const measures = isBlock ? measure(node, inLink) : noMeasures();
  const children: Part[] = [];
  for (const child of isBlock ? [] : node.children) {
    if (child.type !== 'element') continue;
    const inner = partOf(child, inLink || node.properties.href !== undefined, blocks);
    addMeasures(measures, 'measures' in inner ? inner.measures : inner);
    if ('measures' in inner) children.push(inner);
  }
  if (measures.size === 0) return measures;
  if (isHeading(node)) measures.headings = 1;

  const only = children.length === 1 ? children[0] : undefined;
  if (only) {
    only.elements.push(node);
    only.measures = measures;
    return only;
  }
  const end = isBlock ? start + 1 : blocks.length;
  const part: Part = { elements: [node], parent: undefined, children, measures, index: 0, start, end };
  for (const child of children) child.parent = part;
  if (isBlock) blocks.push(part);
  return part;
}

function numbered(part: Part, parts: Part[]): Part[] {
  part.index = parts.push(part) - 1;
  for (const child of part.children) numbered(child, parts);
  return parts;
}

export function holds(outer: Run, inner: Run): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function hasTag({ elements }: Part, ...tagNames: string[]): boolean {
  return elements.some(({ tagName }) => tagNames.includes(tagName));
}

/** A value for each part that follows from the value for its parent. */
export function inherit<Value>(
  { parts }: Outline,
  initial: Value,
  next: (part: Part, outer: Value) => Value,
): (part: Part) => Value {
  const values: Value[] = [];
  const valueOf = (part: Part | undefined): Value => (part && values[part.index]) ?? initial;
  for (const part of parts) values.push(next(part, valueOf(part.parent)));
  return valueOf;
}

/** Sums a value of blocks over any run of them, in constant time. */
export function summing(blocks: readonly Part[], valueOf: (block: Part) => number): (run: Run) => number {
  const before = new Float64Array(blocks.length + 1);
  let sum = 0;
  for (const block of blocks) before[block.end] = sum += valueOf(block);
  return ({ start, end }) => (before[end] ?? sum) - (before[start] ?? 0);
}

export function ancestorOf(part: Part | undefined, level: number): Part | undefined {
  return level === 0 ? part : ancestorOf(part?.parent, level - 1);
}

export function outermost({ elements }: Part): TreeElement {
  return elements.at(-1) ?? elements[0];
}

export function sizeOf(parts: readonly Part[]): number {
  return parts.reduce((sum, { measures }) => sum + measures.size, 0);
}
