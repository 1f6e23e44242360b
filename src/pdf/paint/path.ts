import { boundsOf, heightOf, widthOf, type Box } from '../geometry.ts';
import type { Matrix } from './matrix.ts';

/** A subpath on the page. `edges` are its level and upright segments. */
export interface Outline extends Box {
  edges: Box[];
  /** It has no other segments, but for its corners. */
  square: boolean;
}

// pdf.js's path codes, which it does not export, and how many points follow each.
const [MOVE, LINE, CLOSE] = [0, 1, 4];
const POINTS_AFTER = [1, 1, 3, 2, 0];

/** How far a segment may stray from level or upright, in points. */
const SLANT = 0.6;
/** The largest radius, in points, of a box's rounded corner. */
const MAX_CORNER = 14;

export function outlinesOf(path: ArrayLike<number>, [a, b, c, d, e, f]: Matrix): Outline[] {
  const subpaths: { edges: Box[]; others: Box[] }[] = [];
  let [x, y, startX, startY] = [0, 0, 0, 0];
  const drawTo = (toX: number, toY: number, straight: boolean): void => {
    const box = { left: Math.min(x, toX), top: Math.min(y, toY), right: Math.max(x, toX), bottom: Math.max(y, toY) };
    const isEdge = straight && Math.min(widthOf(box), heightOf(box)) <= SLANT;
    subpaths.at(-1)?.[isEdge ? 'edges' : 'others'].push(box);
    [x, y] = [toX, toY];
  };
  for (let index = 0; index < path.length;) {
    const code = path[index++] ?? CLOSE;
    if (code === CLOSE) drawTo(startX, startY, true);
    for (let point = 0; point < (POINTS_AFTER[code] ?? 0); point++) {
      const [pathX, pathY] = [path[index++] ?? 0, path[index++] ?? 0];
      const [toX, toY] = [a * pathX + c * pathY + e, b * pathX + d * pathY + f];
      if (code === MOVE) {
        subpaths.push({ edges: [], others: [] });
        [x, y, startX, startY] = [toX, toY, toX, toY];
      } else drawTo(toX, toY, code === LINE);
    }
  }
  return subpaths
    .filter(({ edges, others }) => edges.length + others.length > 0)
    .map(({ edges, others }) => ({
      ...boundsOf([...edges, ...others]),
      edges,
      square: others.length === 0 || hasOnlyCorners(edges, others),
    }));
}

function hasOnlyCorners(edges: Box[], others: Box[]): boolean {
  const { left, top, right, bottom } = boundsOf([...edges, ...others]);
  const radius = Math.min(MAX_CORNER, Math.max(right - left, bottom - top) / 4);
  return others.every(
    (box) =>
      (box.right < left + radius || box.left > right - radius) &&
      (box.bottom < top + radius || box.top > bottom - radius),
  );
}

/** Whether filling the outline fills its box. */
export function isRectangle(outline: Outline): boolean {
  const onBorder = (edge: Box): boolean =>
    widthOf(edge) > heightOf(edge)
      ? edge.top - outline.top <= SLANT || outline.bottom - edge.bottom <= SLANT
      : edge.left - outline.left <= SLANT || outline.right - edge.right <= SLANT;
  return outline.square && outline.edges.length >= 3 && outline.edges.every(onBorder);
}
