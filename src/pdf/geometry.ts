/** In points from the page's top left corner, as the reader sees it. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

type Interval = [start: number, end: number];

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const areaOf = (box: Box): number => widthOf(box) * heightOf(box);
export const centreX = (box: Box): number => (box.left + box.right) / 2;
export const centreY = (box: Box): number => (box.top + box.bottom) / 2;

/** Negative for boxes that are apart: then it is the gap between them. */
export const overlapX = (a: Box, b: Box): number => Math.min(a.right, b.right) - Math.max(a.left, b.left);
export const overlapY = (a: Box, b: Box): number => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);

export function touches(a: Box, b: Box, margin = 0): boolean {
  return overlapX(a, b) >= -margin && overlapY(a, b) >= -margin;
}

export function holdsCentre(outer: Box, inner: Box): boolean {
  const x = centreX(inner);
  const y = centreY(inner);
  return x >= outer.left && x <= outer.right && y >= outer.top && y <= outer.bottom;
}

export function encloses(outer: Box, inner: Box, margin = 0): boolean {
  return (
    inner.left >= outer.left - margin &&
    inner.right <= outer.right + margin &&
    inner.top >= outer.top - margin &&
    inner.bottom <= outer.bottom + margin
  );
}

export function intersection(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function boundsOf(boxes: Iterable<Box>): Box {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const box of boxes) {
    bounds.left = Math.min(bounds.left, box.left);
    bounds.top = Math.min(bounds.top, box.top);
    bounds.right = Math.max(bounds.right, box.right);
    bounds.bottom = Math.max(bounds.bottom, box.bottom);
  }
  return bounds;
}

/** Splits items, in order along an axis, wherever a gap wider than `slack` separates their intervals. */
export function splitAtGaps<T>(items: readonly T[], intervalOf: (item: T) => Interval, slack = 0): T[][] {
  const groups: T[][] = [];
  let reach = -Infinity;
  for (const item of items.toSorted((a, b) => intervalOf(a)[0] - intervalOf(b)[0])) {
    const [start, end] = intervalOf(item);
    if (start > reach + slack) groups.push([]);
    groups.at(-1)?.push(item);
    reach = Math.max(reach, end);
  }
  return groups;
}

/** Groups of boxes from left to right, with white space between them. */
export function splitAcross<T extends Box>(boxes: readonly T[], slack = 0): T[][] {
  return splitAtGaps(boxes, (box) => [box.left, box.right], slack);
}

/** Groups of boxes from the top down, with white space between them. */
export function splitDown<T extends Box>(boxes: readonly T[], slack = 0): T[][] {
  return splitAtGaps(boxes, (box) => [box.top, box.bottom], slack);
}
