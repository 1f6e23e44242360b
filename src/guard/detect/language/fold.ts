/**
 * Matches a character whose folded form may be longer than one, or depend on its neighbours. The others are most of
 * those in Latin, Cyrillic, Chinese, Japanese and Korean text.
 */
const INTRICATE =
  // oxlint-disable-next-line no-control-regex -- line feeds and tabs are among the simple ones
  /[^\0-\xBB\xBF-\u0131\u0134-\u013E\u0141-\u0148\u014A-\u017F\u0400-\u045F\u2010-\u2015\u2018-\u2022\u3000-\u3011\u3041-\u3096\u30A1-\u30FC\u4E00-\u9FFF\uAC00-\uD7A3\uFF01-\uFF5E]/;

const SPACE = 0x20;
/** Well within what any engine lets a call take. */
const MOST_ARGUMENTS = 10_000;
/** The few thousand Han characters of a page would take longer to look into than to judge. */
const [FIRST_HAN, LAST_HAN] = [0x4e00, 0x9fff];

/** What each character that has been met folds to. */
const foldedCodes = new Uint16Array(1 << 16);

/** Takes away what does not change a meaning: case, accents, width, typeface and the kind of white space. */
export function fold(text: string): string {
  if (text.length > MOST_ARGUMENTS || INTRICATE.test(text)) return foldWhole(text);
  const codes: number[] = [];
  for (let i = 0, previous = 0; i < text.length; i++) {
    const code = foldCode(text.charCodeAt(i));
    if (code !== SPACE || previous !== SPACE) codes.push(code);
    previous = code;
  }
  return String.fromCharCode(...codes);
}

/** Text of which `foldCode` gives the folded form, but for runs of spaces. Most text is that already. */
export function simplify(text: string): string {
  return INTRICATE.test(text) ? foldWhole(text) : text;
}

/** Folds one character of simplified text. */
export function foldCode(code: number): number {
  return foldedCodes[code] || learnCode(code);
}

function learnCode(code: number): number {
  const character = String.fromCharCode(code);
  const isFolded = (code >= FIRST_HAN && code <= LAST_HAN) || INTRICATE.test(character);
  return (foldedCodes[code] = isFolded ? code : foldWhole(character).charCodeAt(0));
}

/** What folding means. It is right for any text, and many times slower than a table. */
export function foldWhole(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036F]/g, '')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .normalize('NFC');
}
