import type { ConcealedReason } from '../../clip/tree.ts';
import { medianOf } from '../sequences.ts';
import { glyphText, withAccent } from './glyph-text.ts';
import type { GraphicsState } from './graphics-state.ts';
import { multiply, transformRectangle, type Matrix } from './matrix.ts';
import type { Ink, Marking, Word } from './painting.ts';

/** pdf.js's glyph. A number in its place moves the pen back by thousandths of an em. */
export interface Glyph {
  unicode: string;
  originalCharCode: number;
  width: number;
  isSpace: boolean;
  vmetric?: number[];
}

// Lengths are in ems.
export const WORD_GAP = 0.13;
const MAX_KERN = 0.6;
export const MAX_TRACKING = 0.5;
export const ASCENT = 0.75;
export const DESCENT = 0.2;

export const MIN_TRACKED_LETTERS = 4;
const MIN_ALPHA = 0.05;

/** Runs one text operator: adds to `words`, numbered from `order`, and advances the pen. Returns the next number. */
export function showText(
  glyphs: (Glyph | number)[],
  state: GraphicsState,
  marking: Marking,
  words: Word[],
  order: number,
): number {
  const { font, fontSize, charSpacing, wordSpacing } = state;
  const matrix = writingMatrix(state);
  const ink = inkOf(state, matrix, marking);
  const em = Math.abs(fontSize) * font.em;
  const direction = Math.sign(fontSize) || 1;
  // Vertical writing advances down the page, which turns the sign of every adjustment.
  const sense = font.vertical ? -1 : 1;
  const tracking = trackingOf(glyphs, state);
  let [pen, start, end] = [0, 0, 0];
  let text = '';
  const finishWord = (): void => {
    if (!text) return;
    const { left, top, right, bottom } = transformRectangle(matrix, [
      start,
      -DESCENT * em,
      end + tracking * em,
      ASCENT * em,
    ]);
    // A degenerate matrix gives no position at all.
    if (Number.isFinite(left + top + right + bottom))
      words.push({
        left,
        top,
        right,
        bottom,
        text,
        ink,
        baseline: matrix[5] + matrix[1] * start,
        order: order++,
        spaceAfter: false,
      });
    text = '';
  };
  for (const glyph of glyphs) {
    if (typeof glyph === 'number') {
      pen -= (sense * direction * glyph * fontSize) / 1000;
      continue;
    }
    const width =
      (font.vertical ? -(glyph.vmetric?.[0] ?? -glyph.width) : glyph.width) * font.unit * Math.abs(fontSize);
    const letters = glyphText(glyph, font);
    if (letters === ' ') {
      finishWord();
      const last = words.at(-1);
      if (last) last.spaceAfter = true;
    } else if (letters) {
      const overstrikes = text !== '' && pen < end - width / 2;
      const accented = overstrikes ? withAccent(text, letters) : undefined;
      if (!accented && (pen > end + (WORD_GAP + tracking) * em || pen < end - MAX_KERN * em)) finishWord();
      if (!text) start = end = pen;
      text = accented ?? text + letters;
      end = Math.max(end, pen + width);
    }
    pen += width + sense * direction * (charSpacing + (glyph.isSpace ? wordSpacing : 0));
  }
  finishWord();
  state.advance += pen * direction * (font.vertical ? 1 : state.horizontalScale);
  return order;
}

/** Maps a space whose x runs along the writing, from the pen, onto the page. */
function writingMatrix({ matrix, lineMatrix, font, fontSize, horizontalScale, advance, rise }: GraphicsState): Matrix {
  const sign = Math.sign(fontSize) || 1;
  const pen: Matrix = font.vertical
    ? [0, -1, 1, 0, 0, rise - advance]
    : [sign * horizontalScale, 0, 0, sign, advance, rise];
  return multiply(multiply(matrix, lineMatrix), pen);
}

function inkOf(state: GraphicsState, [a, b, c, d]: Matrix, marking: Marking): Ink {
  // The two low bits of the mode: fill, stroke, both, neither.
  const mode = state.renderMode % 4;
  const fills = mode !== 1 && state.fillAlpha * state.groupAlpha >= MIN_ALPHA;
  const strokes = mode !== 0 && state.strokeAlpha * state.groupAlpha >= MIN_ALPHA;
  let blank: ConcealedReason | undefined;
  if (mode === 3 || marking.switchedOff) blank = 'not-rendered';
  else if (!fills && !strokes) blank = 'transparent';
  const outlined = fills && strokes && state.fill !== state.stroke;
  const scale = Math.abs(a * d - b * c) / (Math.hypot(a, b) || 1);
  return {
    // Filling and stroking in one colour is how a bold face is faked.
    font: fills && strokes && !outlined ? { ...state.font, bold: true } : state.font,
    size: Math.round(Math.abs(state.fontSize) * state.font.em * scale * 10) / 10,
    angle: (Math.round((Math.atan2(b, a) * 180) / Math.PI) + 360) % 360,
    colour: outlined ? undefined : fills ? state.fill : state.stroke,
    blank,
    clip: state.clip,
    marking,
  };
}

/** The even space between the letters of s p a c e d  o u t text, in ems, which must not split its words. */
function trackingOf(glyphs: (Glyph | number)[], { charSpacing, fontSize, font }: GraphicsState): number {
  const spacing = charSpacing / (fontSize * font.em);
  if (spacing < WORD_GAP / 2 && typeof glyphs[3] !== 'number') return 0;
  const gaps: number[] = [];
  let gap: number | undefined;
  for (const glyph of glyphs) {
    if (typeof glyph !== 'number') {
      const isLetter = /[\p{Lu}\p{Ll}]/u.test(glyph.unicode);
      if (isLetter && gap !== undefined) gaps.push(gap);
      gap = isLetter ? spacing : undefined;
    } else if (gap !== undefined) gap -= glyph / 1000 / font.em;
  }
  const tracking = gaps.length + 1 >= MIN_TRACKED_LETTERS ? (medianOf(gaps) ?? 0) : 0;
  return tracking > WORD_GAP / 2 && tracking < MAX_TRACKING ? tracking : 0;
}
