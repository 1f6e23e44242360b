import type { Box } from '../geometry.ts';
import { describeFont, type Font } from './font.ts';
import { IDENTITY, type Matrix } from './matrix.ts';

/** The part of PDF's graphics state that decides where things are and whether they show. */
export interface GraphicsState {
  matrix: Matrix;
  clip: Box;
  /** The clip is no plain rectangle, so `clip` only bounds it. */
  looseClip: boolean;
  fill: string | undefined;
  stroke: string | undefined;
  fillAlpha: number;
  strokeAlpha: number;
  /** The opacity of the enclosing transparency groups. */
  groupAlpha: number;
  blended: boolean;
  masked: boolean;
  lineWidth: number;
  font: Font;
  fontSize: number;
  renderMode: number;
  charSpacing: number;
  wordSpacing: number;
  horizontalScale: number;
  leading: number;
  rise: number;
  lineMatrix: Matrix;
  /** How far text has advanced from the start of the line, in text space. */
  advance: number;
}

export function initialState(matrix: Matrix, page: Box): GraphicsState {
  return {
    matrix,
    clip: page,
    looseClip: false,
    fill: '#000000',
    stroke: '#000000',
    fillAlpha: 1,
    strokeAlpha: 1,
    groupAlpha: 1,
    blended: false,
    masked: false,
    lineWidth: 1,
    font: describeFont({}),
    fontSize: 0,
    renderMode: 0,
    charSpacing: 0,
    wordSpacing: 0,
    horizontalScale: 1,
    leading: 0,
    rise: 0,
    lineMatrix: IDENTITY,
    advance: 0,
  };
}
