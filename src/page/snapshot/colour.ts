/** Red, green and blue from 0 to 255, and alpha from 0 to 1. */
export type Colour = readonly [number, number, number, number];

export const TRANSPARENT = 'rgba(0, 0, 0, 0)';

/** What an element and its ancestors do to all that they paint. */
export interface Effects {
  opacity: number;
  /** Filters that change colour, in CSS syntax. */
  filter: string;
  blend: string;
}

export const NO_EFFECTS: Effects = { opacity: 1, filter: '', blend: 'normal' };

const BLEND_MODES = [
  'multiply',
  'screen',
  'overlay',
  'darken',
  'lighten',
  'color-dodge',
  'color-burn',
  'hard-light',
  'soft-light',
  'difference',
  'exclusion',
  'hue',
  'saturation',
  'color',
  'luminosity',
] as const;

const RGB = /^rgba?\(([\d.]+), ([\d.]+), ([\d.]+)(?:, ([\d.]+))?\)$/;
const COLOUR_FUNCTION = /\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^()]*\)/g;

const parsed = new Map<string, Colour>();
let scratch: OffscreenCanvasRenderingContext2D | null = null;

/** Paints one pixel and reads it back, which leaves colour spaces, filters and blend modes to the browser. */
function paintPixel(paint: (context: OffscreenCanvasRenderingContext2D) => void): Colour {
  scratch ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!scratch) throw new Error('No canvas to work out colours with');
  scratch.reset();
  paint(scratch);
  const [red = 0, green = 0, blue = 0, alpha = 0] = scratch.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
}

function fill(context: OffscreenCanvasRenderingContext2D, colour: string): void {
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
}

/** Reads a computed colour. Nearly all are `rgb()`, and those pages are spared the making of a canvas. */
export function parseColour(value: string): Colour {
  return parsed.getOrInsertComputed(value, () => {
    const [, red, green, blue, alpha = '1'] = RGB.exec(value) ?? [];
    if (red === undefined) return paintPixel((context) => fill(context, value));
    return [Number(red), Number(green), Number(blue), Number(alpha)];
  });
}

/** The colours named in a computed gradient or shadow. */
export function coloursIn(value: string): string[] {
  return value.match(COLOUR_FUNCTION) ?? [];
}

/** What shows when `value` is painted over an opaque colour. */
export function paintOver(under: Colour, value: string, { opacity, filter, blend }: Effects): Colour {
  if (filter || blend !== 'normal') {
    return paintPixel((context) => {
      fill(context, `rgb(${under[0]} ${under[1]} ${under[2]})`);
      context.globalAlpha = opacity;
      context.globalCompositeOperation = BLEND_MODES.find((mode) => mode === blend) ?? 'source-over';
      context.filter = filter || 'none';
      fill(context, value);
    });
  }
  const over = parseColour(value);
  const alpha = over[3] * opacity;
  const mix = (channel: 0 | 1 | 2): number => over[channel] * alpha + under[channel] * (1 - alpha);
  return [mix(0), mix(1), mix(2), 1];
}

/**
 * Whether one colour can be read on another. Contrast is WCAG's ratio; the palest text that sites mean to be read, such
 * as #ccc on white, has 1.6. Colours of one brightness can still differ enough in hue.
 */
export function isLegible(ink: Colour, ground: Colour): boolean {
  const [a, b] = [luminance(ink) + 0.05, luminance(ground) + 0.05];
  const distance = Math.hypot(ink[0] - ground[0], ink[1] - ground[1], ink[2] - ground[2]);
  return Math.max(a / b, b / a) >= 1.25 || distance >= 120;
}

function luminance([red, green, blue]: Colour): number {
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

function linear(channel: number): number {
  return channel <= 10 ? channel / 3294 : ((channel / 255 + 0.055) / 1.055) ** 2.4;
}
