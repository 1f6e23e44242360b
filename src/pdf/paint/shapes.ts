import { OPS } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { boundsOf, encloses, heightOf, intersection, widthOf, type Box } from '../geometry.ts';
import type { GraphicsState } from './graphics-state.ts';
import type { Shape } from './painting.ts';
import { isRectangle, type Outline } from './path.ts';

const FILL_AND_STROKE = [OPS.fillStroke, OPS.eoFillStroke, OPS.closeFillStroke, OPS.closeEOFillStroke];
const FILLS = new Set([OPS.fill, OPS.eoFill, ...FILL_AND_STROKE]);
const STROKES = new Set([OPS.stroke, OPS.closeStroke, ...FILL_AND_STROKE]);

/** A stroke wider than this, in points, is a band that text can lie on. */
const MAX_RULE_WIDTH = 4;

/** The shapes that a painting operator makes of a path. */
export function shapesOf(outlines: Outline[], operator: number, state: GraphicsState, order: number): Shape[] {
  const shapes: Shape[] = [];
  const add = (box: Box, kind: Shape['kind'], colour: string | undefined, alpha: number): void => {
    const shown = intersection(box, state.clip);
    if (alpha * state.groupAlpha === 0 || widthOf(shown) < 0 || heightOf(shown) < 0) return;
    const opaque = alpha * state.groupAlpha === 1 && !state.blended && !state.masked && !state.looseClip;
    shapes.push({ ...shown, kind, colour, opaque: opaque && kind === 'rectangle', order });
  };
  if (FILLS.has(operator)) {
    const bounds = boundsOf(outlines);
    const hasHoles = outlines.length > 1 && outlines.some((outline) => encloses(outline, bounds));
    for (const outline of outlines) {
      add(outline, !hasHoles && isRectangle(outline) ? 'rectangle' : 'area', state.fill, state.fillAlpha);
    }
  }
  if (STROKES.has(operator)) {
    const [a, b, c, d] = state.matrix;
    const width = state.lineWidth * Math.sqrt(Math.abs(a * d - b * c));
    for (const outline of outlines) {
      if (width > MAX_RULE_WIDTH) add(widen(outline, width / 2), 'area', state.stroke, state.strokeAlpha);
      else if (!outline.square) add(outline, 'curve', state.stroke, state.strokeAlpha);
      else for (const edge of outline.edges) add(edge, 'rule', state.stroke, state.strokeAlpha);
    }
  }
  return shapes;
}

function widen({ left, top, right, bottom }: Box, margin: number): Box {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}
