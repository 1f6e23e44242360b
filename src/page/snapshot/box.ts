export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const EVERYWHERE: Box = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
export const NOWHERE: Box = { left: 0, top: 0, right: 0, bottom: 0 };

/** A plain copy, because each read of a DOMRect is a call into the browser. */
export function boxOf(target: Element | Range): Box {
  const { left, top, right, bottom } = target.getBoundingClientRect();
  return { left, top, right, bottom };
}

export function widthOf(box: Box): number {
  return Math.max(0, box.right - box.left);
}

export function heightOf(box: Box): number {
  return Math.max(0, box.bottom - box.top);
}

export function intersect(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

/** Whether enough of `box` lies in `area` to make out. */
export function showsIn(box: Box, area: Box): boolean {
  const shared = intersect(box, area);
  return (
    widthOf(shared) >= Math.min(4, widthOf(box) / 2 || 4) && heightOf(shared) >= Math.min(5, heightOf(box) / 2 || 5)
  );
}

export function holdsPoint(box: Box, x: number, y: number): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}
