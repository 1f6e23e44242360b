import { type Box, boxOf, EVERYWHERE, heightOf, intersect, NOWHERE, showsIn, widthOf } from './box.ts';

/** All of a document that scrolling can bring into view. */
export function pageArea(document: Document, viewport: Box): Box {
  const root = document.documentElement;
  const body = document.body ?? root;
  const scroller = document.scrollingElement ?? root;
  const { direction, writingMode } = getComputedStyle(body);
  const { overflowX, overflowY } = getComputedStyle(propagatesOverflow(document) ? body : root);
  // A page that hides both axes has only locked its scrolling, as behind a dialog.
  const cutsSides = /hidden|clip/.test(overflowX) && overflowY !== 'hidden';
  const spare = cutsSides ? 0 : scroller.scrollWidth - scroller.clientWidth;
  const growsLeft = direction === 'rtl' || writingMode === 'vertical-rl';
  const left = -scroller.scrollLeft - (growsLeft ? spare : 0);
  // Another way to lock scrolling is to fix the body above the top of the window.
  const top = Math.min(-scroller.scrollTop, boxOf(body).top);
  return { left, top, right: left + viewport.right + spare, bottom: Infinity };
}

/** Whether the body's `overflow` belongs to the window. */
export function propagatesOverflow(document: Document): boolean {
  return getComputedStyle(document.documentElement).overflow === 'visible';
}

export function scrolls(overflow: string): boolean {
  return overflow.includes('auto') || overflow.includes('scroll');
}

/** Where the content of a box that scrolls or cuts its overflow can be seen, given where the box itself can be. */
export function overflowArea(element: Element, box: Box, overflow: string, outer: Box): Box {
  const [x = '', y = x] = overflow.split(' ');
  const cut = intersect(outer, {
    ...EVERYWHERE,
    ...(x !== 'visible' && { left: box.left, right: box.right }),
    ...(y !== 'visible' && { top: box.top, bottom: box.bottom }),
  });
  if (!scrolls(overflow)) return cut;
  if (!showsIn(box, outer) || widthOf(box) < 8 || heightOf(box) < 8) return NOWHERE;
  // Reversed layouts scroll the other way, so the reach is taken to both sides.
  const across = scrolls(x) ? element.scrollWidth - element.clientWidth : 0;
  const down = scrolls(y) ? element.scrollHeight - element.clientHeight : 0;
  return { left: cut.left - across, right: cut.right + across, top: cut.top - down, bottom: cut.bottom + down };
}

/** The bounds of a computed `clip` or `clip-path`. A shape that is not understood cuts nothing. */
export function shapeArea(shape: string, box: Box): Box {
  const [, name, list = ''] = /^(\w+)\((.*)\)/.exec(shape) ?? [];
  const [width, height] = [widthOf(box), heightOf(box)];
  const terms: string[] = list.match(/calc\([^()]*\)|[^\s,]+/g) ?? [];
  const x = (term: string | undefined): number => box.left + resolve(term, width);
  const y = (term: string | undefined): number => box.top + resolve(term, height);
  let area = EVERYWHERE;
  if (name === 'rect') {
    const [top, right, bottom, left] = terms.map((term, side) => term.replace('auto', side % 3 ? '100%' : '0'));
    area = { left: x(left), top: y(top), right: x(right), bottom: y(bottom) };
  } else if (name === 'inset') {
    const [top, right = top, bottom = top, left = right] = terms.includes('round')
      ? terms.slice(0, terms.indexOf('round'))
      : terms;
    area = {
      left: x(left),
      top: y(top),
      right: box.right - resolve(right, width),
      bottom: box.bottom - resolve(bottom, height),
    };
  } else if (name === 'circle' || name === 'ellipse') {
    const radii = terms.slice(0, name === 'circle' ? 1 : 2);
    if (radii.some((radius) => resolve(radius, Math.min(width, height) || 100) < 3)) area = NOWHERE;
  } else if (name === 'polygon' || (name === 'path' && /^"[MLZ\d\s.,-]*"$/.test(list))) {
    const points = name === 'path' ? (list.match(/-?[\d.]+/g) ?? []) : terms.filter((term) => /\d/.test(term));
    const xs = points.filter((_, i) => i % 2 === 0).map(x);
    const ys = points.filter((_, i) => i % 2 === 1).map(y);
    area = { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
    if (isLine(xs, ys)) area = NOWHERE;
  }
  return Object.values(area).some(Number.isNaN) ? EVERYWHERE : area;
}

/** Whether every triangle of a fan over these corners is empty. */
function isLine([x0 = 0, ...xs]: readonly number[], [y0 = 0, ...ys]: readonly number[]): boolean {
  const corners = xs.map((x, i) => ({ x: x - x0, y: (ys[i] ?? y0) - y0 }));
  return corners.every(({ x, y }, i) => {
    const previous = corners[i - 1] ?? { x, y };
    return Math.abs(x * previous.y - y * previous.x) < 1;
  });
}

/** A computed length, percentage, or `calc()` sum of the two. */
function resolve(term: string | undefined, whole: number): number {
  const parts = term?.replaceAll(' ', '').match(/[-+]?[\d.]+(?:e[-+]?\d+)?%?/g);
  if (!parts) return NaN;
  return parts.reduce((sum, part) => sum + Number.parseFloat(part) * (part.endsWith('%') ? whole / 100 : 1), 0);
}
