import { BoxIndex } from '../box-index.ts';
import { boundsOf, heightOf, holdsCentre, splitAcross, splitDown, widthOf, type Box } from '../geometry.ts';
import type { Shape } from '../paint/painting.ts';
import { isProse, textOfFragment, type Fragment } from './fragments.ts';
import { isCaption, isNumeric } from './wording.ts';

// Lengths are in points.
const MIN_MARK_SIDE = 3.5;
const MIN_CURVE_SIDE = 14;
const MIN_FIGURE_SIDE = 30;
const MAX_GAP_BETWEEN_BARS = 60;
const MAX_GAP = 12;
const LABEL_REACH = 22;
const MIN_TITLE_SIZE = 16;
const MIN_BARS = 3;
/** A shape that takes more than this share of the page's width is its background. */
const MAX_MARK_WIDTH = 0.9;

/** Where the page has charts and diagrams, whose labels line up like a table and stand out like headings. */
export function findFigures(shapes: Shape[], fragments: Fragment[], page: Box): Box[] {
  const drawn = shapes.filter(
    (shape) =>
      shape.kind !== 'image' &&
      shape.colour !== '#ffffff' &&
      Math.min(widthOf(shape), heightOf(shape)) > MIN_MARK_SIDE &&
      widthOf(shape) < MAX_MARK_WIDTH * widthOf(page),
  );
  if (drawn.length === 0) return [];
  const text = new BoxIndex(page, fragments);
  const isPanel = (shape: Shape): boolean =>
    text.near(shape).some((line) => holdsCentre(shape, line) && (isProse(line) || isTitle(line)));
  const gridlines = new BoxIndex(
    page,
    shapes.filter((shape) => shape.kind === 'rule'),
  );
  const marks = drawn.filter((shape) => !isPanel(shape));
  const drawings = clustersOf(marks, MAX_GAP).filter((cluster) => cluster.some(isCurve));
  const drawnMarks = new Set(drawings.flat());
  const charts = clustersOf(
    marks.filter((mark) => !drawnMarks.has(mark)),
    MAX_GAP_BETWEEN_BARS,
  ).filter(hasBars);
  return [...drawings, ...charts]
    .map(boundsOf)
    .filter((box) => Math.min(widthOf(box), heightOf(box)) > MIN_FIGURE_SIDE)
    .map((box) => withLabels(box, gridlines, text));
}

function clustersOf(marks: Shape[], gapAcross: number): Shape[][] {
  return splitDown(marks, MAX_GAP)
    .flatMap((band) => splitAcross(band, gapAcross))
    .flatMap((column) => splitDown(column, MAX_GAP));
}

const isTitle = (line: Fragment): boolean => line.size >= MIN_TITLE_SIZE && !isNumeric(textOfFragment(line));

function isCurve(mark: Shape): boolean {
  return mark.kind !== 'rectangle' && Math.min(widthOf(mark), heightOf(mark)) > MIN_CURVE_SIDE;
}

/** Bars stand on one axis, are equally thick and differ in length. The shaded cells of a table seldom do all three. */
function hasBars(marks: Shape[]): boolean {
  const differ = (axis: keyof Box, end: keyof Box, thicknessOf: (box: Box) => number): boolean =>
    Map.groupBy(marks, (mark) => `${Math.round(mark[axis])} ${Math.round(thicknessOf(mark))}`)
      .values()
      .some((bars) => new Set(bars.map((bar) => Math.round(bar[end]))).size >= MIN_BARS);
  return differ('bottom', 'top', widthOf) || differ('left', 'right', heightOf);
}

/** Widens a drawing to its axes and the figures along them. */
function withLabels(drawing: Box, gridlines: BoxIndex<Shape>, text: BoxIndex<Fragment>): Box {
  const plot = boundsOf([drawing, ...gridlines.near(drawing)]);
  const isLabel = (fragment: Fragment): boolean =>
    isNumeric(textOfFragment(fragment)) && !isProse(fragment) && !isCaption(textOfFragment(fragment));
  const labelled = boundsOf([plot, ...text.near(plot, LABEL_REACH).filter(isLabel)]);
  return text.near(labelled).some((line) => isProse(line) && holdsCentre(labelled, line) && !holdsCentre(drawing, line))
    ? drawing
    : labelled;
}
