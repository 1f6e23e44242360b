import { shownIn } from '../../clip/symbol-fonts.ts';
import { hasRightToLeft } from '../scripts.ts';
import type { Font } from './font.ts';

/** Stands for a glyph that the file does not map to a character. */
export const UNKNOWN_GLYPH = '\ufffd';

/** Ligatures, Arabic presentation forms and Kangxi radicals: shapes of letters that have plain forms. */
const PRESENTATION_FORM = /[\u2f00-\u2fd5\ufb00-\ufdff\ufe70-\ufefc]/gu;
const CONTROL = /[\p{Cc}\ufffe\uffff]/gu;

/** Word processors leave the glyphs of Symbol and Wingdings in the private use area, at U+F000 plus their code. */
const SYMBOL_CODE = /[\uf020-\uf0ff]/gu;

/** Adobe's small capitals and old-style figures are at U+F700 plus the code of the plain character. */
const EXPERT_FORM = /[\uf721-\uf77a]/gu;
/** Word maps each letter of an equation to two copies of it. */
const DOUBLED_MATHS_LETTER = /^([\u{1d400}-\u{1d7ff}])\1$/u;

const DIGIT_NAMES = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** TeX builds an accented letter from two glyphs. */
const COMBINING_FORMS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    '`': 0x300,
    '´': 0x301,
    ˆ: 0x302,
    '˜': 0x303,
    '¯': 0x304,
    '˘': 0x306,
    '˙': 0x307,
    '¨': 0x308,
    '˚': 0x30a,
    '˝': 0x30b,
    ˇ: 0x30c,
    '¸': 0x327,
    '˛': 0x328,
  }).map(([accent, code]) => [accent, String.fromCodePoint(code)]),
);

/** The text of a variant glyph with a name such as "a.sc", "two.oldstyle" or "f_f_i". */
function variantText(name: string | undefined): string | undefined {
  if (!name || !/[._]/.test(name)) return undefined;
  const [base = '', suffix = ''] = name.split('.');
  const parts = base.split('_').map((part) => (DIGIT_NAMES.includes(part) ? String(DIGIT_NAMES.indexOf(part)) : part));
  if (!parts.every((part) => part.length === 1)) return undefined;
  return /^s(?:c|mcp|mall)/.test(suffix) ? parts.join('').toUpperCase() : parts.join('');
}

/** A glyph's text, in visual order. It is a space for any blank glyph. */
export function glyphText(
  { unicode, originalCharCode }: { unicode: string; originalCharCode: number },
  font: Font,
): string {
  if (unicode.length === 1 && unicode >= ' ' && unicode <= '~' && !font.dingbats) return unicode;
  const variant = variantText(font.glyphNames.get(originalCharCode));
  // With nothing else to go by, pdf.js takes the code for the character.
  if (variant && unicode === String.fromCharCode(originalCharCode)) return variant;
  if (font.dingbats && /^[a-z§¨Ø]$/.test(unicode)) return '•';
  if (/^\s+$/.test(unicode)) return ' ';
  const text = unicode
    .replace(CONTROL, UNKNOWN_GLYPH)
    .replace(DOUBLED_MATHS_LETTER, '$1')
    .replace(EXPERT_FORM, (form) => String.fromCharCode(form.charCodeAt(0) - 0xf700).toUpperCase())
    .replaceAll('\u00ad', '-')
    .replace(PRESENTATION_FORM, (form) => form.normalize('NFKC').trim())
    .replace(SYMBOL_CODE, (code) => shownIn(/symbol/i.test(font.name) ? 'symbol' : 'wingdings', code));
  return hasRightToLeft(text) ? Array.from(text).toReversed().join('') : text;
}

/** Joins two texts whose ends are struck over each other, if one of those ends is an accent. */
export function withAccent(before: string, after: string): string | undefined {
  const leading = COMBINING_FORMS.get(before.slice(-1));
  const trailing = COMBINING_FORMS.get(after.charAt(0));
  if (leading) return before.slice(0, -1) + (after.charAt(0).replace('ı', 'i') + leading).normalize() + after.slice(1);
  return trailing && before.slice(0, -1) + (before.slice(-1) + trailing).normalize() + after.slice(1);
}
