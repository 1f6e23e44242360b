import { medianOf } from '../sequences.ts';

export interface Font {
  name: string;
  bold: boolean;
  italic: boolean;
  monospace: boolean;
  vertical: boolean;
  dingbats: boolean;
  /** From a glyph's width to text space. */
  unit: number;
  /** The em in text space: 1, but for a Type 3 font drawn on a scale of its own. */
  em: number;
  /** The names of glyphs, by their codes. */
  glyphNames: ReadonlyMap<number, string>;
}

/** The part of pdf.js's font object that is read here. A font that failed to load has none of it. */
export interface LoadedFont {
  name?: string;
  bold?: boolean;
  black?: boolean;
  italic?: boolean;
  vertical?: boolean;
  isType3Font?: boolean;
  composite?: boolean;
  differences?: Map<number, string>;
  fontMatrix?: number[];
  widths?: Record<number, number>;
}

// Few embedded fonts declare their style, so their names have to. The short forms are those of TeX's fonts.
const BOLD =
  /bold|black|heavy|demi|-medi(?:ital)?$|[-,](?:bd|sb|b)(?:it|i|cn)?$|^(?:cm|sf|ec)(?:ss)?bx?(?:ti)?\d|(?:tine|num)[ot]b/i;
const ITALIC = /ital|obli|[-,](?:\w*It|I)$|^(?:cm|sf)(?:bx)?(?:ti|sl|mi)\d/i;
const MONOSPACE = /mono(?!type)|courier|consol|menlo|monaco|typewriter|code|nimbusmon|^(?:cm|sf|ec|tx|t1x)\w*tt/i;
const SUBSET_PREFIX = /^[A-Z]{6}\+/;

/** More than the digits and their signs, which are equally wide in any font. */
const MIN_PITCH_SAMPLE = 16;
const MAX_PITCH = 0.7;
const STANDARD_UNIT = 0.001;
const TYPICAL_GLYPH_EMS = 0.5;
/** A Type 3 font whose glyphs are within this factor of the typical width is taken at its stated size. */
const SCALE_TOLERANCE = 2.2;

export function describeFont(loaded: LoadedFont): Font {
  const name = (loaded.name ?? '').replace(SUBSET_PREFIX, '');
  const unit = loaded.fontMatrix?.[0] ?? STANDARD_UNIT;
  return {
    name,
    bold: Boolean(loaded.bold || loaded.black) || BOLD.test(name),
    italic: Boolean(loaded.italic) || ITALIC.test(name),
    monospace: MONOSPACE.test(name) || hasFixedPitch(loaded, unit),
    vertical: Boolean(loaded.vertical),
    dingbats: /dings|dingbat/i.test(name),
    glyphNames: loaded.differences ?? new Map(),
    unit,
    em: loaded.isType3Font ? emOfType3(loaded, unit) : 1,
  };
}

/** A composite font lists only the widths that differ from its default, which proves nothing. */
function hasFixedPitch({ widths = {}, composite }: LoadedFont, unit: number): boolean {
  const ems = Object.values(widths)
    .filter((width) => width > 0)
    .map((width) => width * unit);
  const [pitch = 0] = ems;
  return !composite && ems.length >= MIN_PITCH_SAMPLE && pitch < MAX_PITCH && ems.every((em) => em === pitch);
}

function emOfType3({ widths = {} }: LoadedFont, unit: number): number {
  const width = medianOf(Object.values(widths).filter((value) => value > 0));
  const em = width === undefined ? 1 : Math.abs(width * unit) / TYPICAL_GLYPH_EMS;
  return em > SCALE_TOLERANCE || em < 1 / SCALE_TOLERANCE ? em : 1;
}
