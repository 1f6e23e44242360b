import {
  boundsOf,
  centreX,
  centreY,
  encloses,
  heightOf,
  splitAcross,
  splitAtGaps,
  widthOf,
  type Box,
} from '../geometry.ts';
import type { Shape } from '../paint/painting.ts';
import { runsOf } from '../sequences.ts';

/** The lines that can divide cells, each as a box of no thickness. */
export interface Rules {
  level: Box[];
  upright: Box[];
}

// Lengths are in points.
/** Lines this close are one line. */
export const SNAP = 3;
const MAX_THICKNESS = 3.5;
const MIN_LENGTH = 6;
const MAX_TICK_BOX = 12;
/** More than these are the strokes of a map or a plot. */
const MAX_SHAPES = 20_000;
const MAX_CROSSINGS = 250_000;
/** How far back in the order of painting the fill under another is looked for. */
const MAX_FILLS_BACK = 200;

/** The strokes of a page and the edges of its shaded areas, joined where they run on. */
export function rulesOf(shapes: Shape[], page: Box): Rules {
  const straight = shapes.filter((shape) => shape.kind !== 'curve' && (shape.kind !== 'area' || isThin(shape)));
  if (straight.length > MAX_SHAPES) return { level: [], upright: [] };
  const level: Box[] = [];
  const upright: Box[] = [];
  for (const shape of withoutTickBoxes(straight.filter(isThin))) {
    if (widthOf(shape) > heightOf(shape)) level.push({ ...shape, top: centreY(shape), bottom: centreY(shape) });
    else upright.push({ ...shape, left: centreX(shape), right: centreX(shape) });
  }
  for (const box of shadingOf(straight, page)) {
    level.push({ ...box, bottom: box.top }, { ...box, top: box.bottom });
    upright.push({ ...box, right: box.left }, { ...box, left: box.right });
  }
  const rules = { level: joinLevel(level), upright: joinLevel(upright.map(transpose)).map(transpose) };
  return rules.level.length * rules.upright.length > MAX_CROSSINGS ? { level: [], upright: [] } : rules;
}

const isThin = (box: Box): boolean => Math.min(widthOf(box), heightOf(box)) <= MAX_THICKNESS;

const transpose = ({ left, top, right, bottom }: Box): Box => ({ left: top, top: left, right: bottom, bottom: right });

/** A small square that touches a table would add a row and columns to it. Its sides are painted as one path. */
function withoutTickBoxes(strokes: Shape[]): Shape[] {
  const isTickBox = (sides: Shape[]): boolean =>
    sides.length >= 4 && Math.max(widthOf(boundsOf(sides)), heightOf(boundsOf(sides))) <= MAX_TICK_BOX;
  return runsOf(strokes, (a, b) => a.order === b.order)
    .filter((sides) => !isTickBox(sides))
    .flat();
}

/** The filled rectangles whose edges show. Word processors shade a cell, and then each of its lines again. */
function shadingOf(shapes: Shape[], page: Box): Shape[] {
  const fills = shapes.filter((shape) => shape.kind === 'rectangle' && !isThin(shape));
  return fills.filter((fill, index) => {
    const under = fills.slice(Math.max(0, index - MAX_FILLS_BACK), index).findLast((other) => encloses(other, fill, 1));
    return fill.colour !== (under ? under.colour : '#ffffff') && !encloses(fill, page, SNAP);
  });
}

function joinLevel(rules: Box[]): Box[] {
  return splitAtGaps(rules, (rule) => [rule.top, rule.top], SNAP / 2)
    .flatMap((row) => splitAcross(row, SNAP))
    .map(boundsOf)
    .filter((rule) => widthOf(rule) >= MIN_LENGTH)
    .map((rule) => ({ ...rule, top: centreY(rule), bottom: centreY(rule) }));
}
