import { type Box, holdsPoint } from './box.ts';
import type { Effects } from './colour.ts';

/** A place in the painting order: pairs of z-index and position in the page, from the outermost stacking context in. */
export type Layer = readonly number[];

/** A background or a picture. */
export interface Paint {
  element: Element;
  box: Box;
  layer: Layer;
  /** Its position in the page. */
  order: number;
  /** A picture is painted with the text, and a background before all the text of its layer. */
  kind: 'background' | 'picture';
  colour: string;
  /** Its computed `background-image`. */
  image: string;
  effects: Effects;
  /** Fixed, sticky or in the top layer: the reader can scroll or click it away. */
  pinned: boolean;
  /** The background of words in a line. Where they wrap, its box takes in their neighbours, which it does not touch. */
  inline: boolean;
  scene: Scene;
  /** The background of the nearest ancestor that has one. */
  behind: Paint | undefined;
}

/** Where a scene lies within the one around it. */
export interface Opening {
  scene: Scene;
  box: Box;
}

const BAND_HEIGHT = 256;
const MAX_BANDS = 32;

/** The paints that scroll together: those of a document, or of one scrolling box. */
export class Scene {
  readonly outer: Opening | undefined;
  readonly #bands = new Map<number, Paint[]>();
  readonly #tall: Paint[] = [];

  constructor(outer?: Opening) {
    this.outer = outer;
  }

  add(paint: Paint): void {
    const first = Math.floor(paint.box.top / BAND_HEIGHT);
    const last = Math.floor(paint.box.bottom / BAND_HEIGHT);
    if (last - first <= MAX_BANDS) {
      for (let band = first; band <= last; band++) this.#bands.getOrInsert(band, []).push(paint);
    } else {
      this.#tall.push(paint);
    }
  }

  /** The paints at the middle of a box, here and in the scenes around. */
  paintsAt({ left, top, right, bottom }: Box): Paint[] {
    const x = (left + right) / 2;
    const y = (top + bottom) / 2;
    const found = this.outer?.scene.paintsAt(this.outer.box) ?? [];
    for (const paint of this.#tall) if (holdsPoint(paint.box, x, y)) found.push(paint);
    for (const paint of this.#bands.get(Math.floor(y / BAND_HEIGHT)) ?? [])
      if (holdsPoint(paint.box, x, y)) found.push(paint);
    return found;
  }
}

/** Negative when layer `a` is painted before `b`. */
export function compareLayers(a: Layer, b: Layer): number {
  if (a === b) return 0;
  for (let i = 0; i < a.length || i < b.length; i++) {
    // A stacking context's own content lies between its children with a z-index of -1 and of 0.
    const difference = (a[i] ?? -0.5) - (b[i] ?? -0.5);
    if (difference !== 0) return difference;
  }
  return 0;
}

/** Whether a paint is the background of a stacking context around `layer`, and so lies under even a negative z-index. */
export function isBaseOf(paint: Paint, layer: Layer): boolean {
  const ownsLayer = paint.kind === 'background' && paint.order === (paint.layer.at(-1) ?? 0);
  return ownsLayer && paint.layer.every((step, i) => layer[i] === step);
}

/** Negative when `a` is painted first. */
export function comparePaints(a: Paint, b: Paint): number {
  const base = Number(isBaseOf(b, a.layer)) - Number(isBaseOf(a, b.layer));
  return base || compareLayers(a.layer, b.layer) || a.order - b.order;
}
