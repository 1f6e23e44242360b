import { hasRightToLeft } from '../scripts.ts';

/** Ligatures, Arabic presentation forms and Kangxi radicals: shapes of letters that have plain forms. */
const PRESENTATION_FORM = /[\u2f00-\u2fd5\ufb00-\ufdff\ufe70-\ufefc]/gu;
const CONTROL = /[\p{Cc}\ufffe\uffff]/gu;

/** Word processors leave the glyphs of Symbol and Wingdings in the private use area, at U+F000 plus their code. */
const SYMBOL_CODE = /[\uf020-\uf0ff]/gu;
const SYMBOL_FONT = new Map([
  ...lettersFrom(0x41, 'ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ'),
  ...lettersFrom(0x61, 'αβχδεφγηιϕκλμνοπθρστυϖωξψζ'),
  ...lettersFrom(0x20, ' !∀#∃%&∋()∗+,−./0123456789:;<=>?≅'),
  ...lettersFrom(0xa2, '′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…'),
]);
const DINGBAT_FONT = new Map([...lettersFrom(0xdf, '←→↑↓'), ...lettersFrom(0xfb, '✗✓☒☑')]);

/** TeX builds an accented letter from two glyphs. */
export const COMBINING_FORMS: ReadonlyMap<string, string> = new Map(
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

function lettersFrom(firstCode: number, letters: string): [string, string][] {
  return Array.from(letters, (letter, index) => [String.fromCodePoint(0xf000 + firstCode + index), letter]);
}

/** A glyph's text, in visual order. It is a space for any blank glyph. */
export function glyphText(unicode: string, fontName: string): string {
  if (unicode.length === 1 && unicode >= ' ' && unicode <= '~') return unicode;
  if (/^\s+$/.test(unicode)) return ' ';
  const text = unicode
    .replace(CONTROL, '')
    .replaceAll('\u00ad', '-')
    .replace(PRESENTATION_FORM, (form) => form.normalize('NFKC').trim())
    .replace(SYMBOL_CODE, (code) => (/symbol/i.test(fontName) ? SYMBOL_FONT : DINGBAT_FONT).get(code) ?? '•');
  return hasRightToLeft(text) ? Array.from(text).toReversed().join('') : text;
}
