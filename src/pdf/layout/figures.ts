import { BoxIndex } from '../box-index.ts';
import { boundsOf, heightOf, holdsCentre, splitAtGaps, widthOf, type Box } from '../geometry.ts';
import type { Shape } from '../paint/painting.ts';
import { isProse, type Fragment } from './fragments.ts';

// Lengths are in points.
const MIN_MARK_SIDE = 3.5;
const MIN_CURVE_SIDE = 14;
const MIN_FIGURE_SIDE = 30;
const MAX_GAP_ACROSS = 60;
const MAX_GAP_DOWN = 20;
const MIN_BARS = 3;

/** Where the page has charts and diagrams, whose labels line up like a table and stand out like headings. */
export function findFigures(shapes: Shape[], fragments: Fragment[], page: Box): Box[] {
  const drawn = shapes.filter(
    (shape) =>
      shape.kind !== 'image' &&
      shape.colour !== '#ffffff' &&
      Math.min(widthOf(shape), heightOf(shape)) > MIN_MARK_SIDE &&
      widthOf(shape) < 0.9 * widthOf(page),
  );
  if (drawn.length === 0) return [];
  const text = new BoxIndex(page, fragments);
  // What text is set on is a panel or a cell.
  const marks = drawn.filter(
    (shape) =>
      !text
        .near(shape)
        .some((fragment) => holdsCentre(shape, fragment) && (shape.kind === 'rectangle' || isProse(fragment))),
  );
  return splitAtGaps(marks, (mark) => [mark.top, mark.bottom], MAX_GAP_DOWN)
    .flatMap((band) => splitAtGaps(band, (mark) => [mark.left, mark.right], MAX_GAP_ACROSS))
    .filter((group) => hasCurves(group) || hasBars(group))
    .map(boundsOf)
    .filter((box) => Math.min(widthOf(box), heightOf(box)) > MIN_FIGURE_SIDE);
}

function hasCurves(marks: Shape[]): boolean {
  return marks.some((mark) => mark.kind !== 'rectangle' && Math.min(widthOf(mark), heightOf(mark)) > MIN_CURVE_SIDE);
}

/** Bars stand on one axis and differ in length, which the empty cells of a table never do. */
function hasBars(marks: Shape[]): boolean {
  const differ = (axis: keyof Box, end: keyof Box): boolean =>
    Map.groupBy(marks, (mark) => Math.round(mark[axis]))
      .values()
      .some((bars) => new Set(bars.map((bar) => Math.round(bar[end]))).size >= MIN_BARS);
  return differ('bottom', 'top') || differ('left', 'right');
}
