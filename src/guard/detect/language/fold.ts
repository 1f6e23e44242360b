/**
 * Characters that fold to one character whatever their neighbours: nearly all of Latin, Cyrillic, Chinese, Japanese and
 * Korean text.
 */
const SIMPLE =
  // oxlint-disable-next-line no-control-regex -- line feeds and tabs are among them
  /[\x01-\xBB\xBF-\u0131\u0134-\u013E\u0141-\u0148\u014A-\u017F\u0400-\u045F\u2010-\u2015\u2018-\u2022\u3000-\u3011\u3041-\u3096\u30A1-\u30FC\uAC00-\uD7A3\uFF01-\uFF5E]/;

const SPACE = 0x20;

/** What each simple character that has been met folds to. */
const table = new Uint16Array(1 << 16);
/** It holds any sentence. Longer text is folded the slow way. */
const buffer = new Uint16Array(1 << 10);

/** Takes away what does not change a meaning: case, accents, width, typeface and the kind of white space. */
export function fold(text: string): string {
  const codes = foldByTable(text);
  return codes ? Reflect.apply(String.fromCharCode, undefined, codes) : foldByNormalising(text);
}

/** The code units of the folded text. The next call overwrites them. */
export function foldToCodes(text: string): Uint16Array {
  return foldByTable(text) ?? codesOf(foldByNormalising(text));
}

/** What folding means. It is right for any text, and many times slower than the table. */
export function foldByNormalising(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036F]/g, '')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .normalize('NFC');
}

function foldByTable(text: string): Uint16Array | undefined {
  const { length } = text;
  if (length > buffer.length) return undefined;
  let end = 0;
  let previous = 0;
  for (let i = 0; i < length; i++) {
    // A page's strings are of so many internal kinds that V8 would look the method up anew for each character.
    const code = String.prototype.charCodeAt.call(text, i);
    const folded = table[code] || learn(code);
    if (!folded) return undefined;
    buffer[end] = folded;
    if (folded !== previous || folded !== SPACE) end++;
    previous = folded;
  }
  return buffer.subarray(0, end);
}

/** Enters a character in the table and returns what it folds to, or 0 if it is not simple. */
function learn(code: number): number {
  const character = String.fromCharCode(code);
  const isHan = code >= 0x4e00 && code <= 0x9fff;
  if (isHan) table[code] = code;
  else if (SIMPLE.test(character)) table[code] = foldByNormalising(character).charCodeAt(0);
  return table[code] ?? 0;
}

function codesOf(text: string): Uint16Array {
  const codes = text.length > buffer.length ? new Uint16Array(text.length) : buffer.subarray(0, text.length);
  for (let i = 0; i < codes.length; i++) codes[i] = text.charCodeAt(i);
  return codes;
}
