import { boundsOf, heightOf, intersection, widthOf, type Box } from '../geometry.ts';
import { initialState, type GraphicsState } from './graphics-state.ts';
import { multiply, transformRectangle, type Matrix } from './matrix.ts';
import type { Marking, Painting } from './painting.ts';
import { isRectangle, outlinesOf } from './path.ts';
import { shapesOf } from './shapes.ts';
import { showText, type Glyph } from './words.ts';

const UNIT_SQUARE = [0, 0, 1, 1];
/** A transformation that leaves the unit square smaller than this, in points, placed no image. */
const MIN_IMAGE_SIDE = 4;

/** A canvas that records what is painted on it. */
export class Painter {
  readonly painting: Painting;
  state: GraphicsState;
  /** Set by a clip operator, and applied by the path that follows it. */
  clipPending = false;
  readonly markings: Marking[] = [];
  readonly #pageMatrix: Matrix;
  readonly #saved: GraphicsState[] = [];
  #order = 0;
  #unusedTransform = false;

  constructor(pageMatrix: Matrix, page: Box) {
    this.painting = { page, words: [], shapes: [], fields: [], tags: new Set() };
    this.state = initialState(pageMatrix, page);
    this.#pageMatrix = pageMatrix;
  }

  get marking(): Marking {
    return this.markings.at(-1) ?? {};
  }

  save(): void {
    this.#saved.push({ ...this.state });
  }

  restore(): void {
    this.inferImage();
    this.state = this.#saved.pop() ?? this.state;
  }

  reset(): void {
    this.inferImage();
    this.state = initialState(this.#pageMatrix, this.painting.page);
    this.markings.length = 0;
  }

  transform(matrix: Matrix): void {
    this.state.matrix = multiply(this.state.matrix, matrix);
    this.#unusedTransform = true;
  }

  clipTo(rectangle: ArrayLike<number>): void {
    this.state.clip = intersection(this.state.clip, transformRectangle(this.state.matrix, rectangle));
  }

  moveText(x: number, y: number): void {
    this.startLine(multiply(this.state.lineMatrix, [1, 0, 0, 1, x, y]));
  }

  startLine(lineMatrix: Matrix): void {
    this.state.lineMatrix = lineMatrix;
    this.state.advance = 0;
  }

  text(glyphs: (Glyph | number)[]): void {
    this.#unusedTransform = false;
    this.#order = showText(glyphs, this.state, this.marking, this.painting.words, this.#order);
  }

  path(operator: number, path: ArrayLike<number>): void {
    const { state } = this;
    const outlines = outlinesOf(path, state.matrix);
    const shapes = this.marking.switchedOff ? [] : shapesOf(outlines, operator, state, this.#order);
    if (shapes.length > 0) this.#order++;
    for (const shape of shapes) this.painting.shapes.push(shape);
    if (this.clipPending && outlines.length > 0) {
      state.clip = intersection(state.clip, boundsOf(outlines));
      state.looseClip ||= outlines.length > 1 || !outlines.every(isRectangle);
    }
    if (!this.clipPending) this.#unusedTransform = false;
    this.clipPending = false;
  }

  /** Paints the box in colours that are not known. */
  wash(box: Box, kind: 'image' | 'area'): void {
    this.#unusedTransform = false;
    const shown = intersection(box, this.state.clip);
    if (this.marking.switchedOff || !(widthOf(shown) > 0 && heightOf(shown) > 0)) return;
    this.painting.shapes.push({ ...shown, kind, colour: undefined, opaque: false, order: this.#order++ });
  }

  /**
   * pdf.js either decodes an image, which is slow, or leaves out its operator. What then remains is the transformation
   * that placed the image, with nothing painted in it.
   */
  inferImage(): void {
    if (!this.#unusedTransform) return;
    this.#unusedTransform = false;
    const box = transformRectangle(this.state.matrix, UNIT_SQUARE);
    if (Math.max(widthOf(box), heightOf(box)) >= MIN_IMAGE_SIDE) this.wash(box, 'image');
  }
}
