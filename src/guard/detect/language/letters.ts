/** The folded letters and digits of the scripts that put spaces between words: 0 to 9, a to z, and ß up to Cyrillic. */
const LETTERS = new Uint8Array(1 << 16).fill(1, 0x30, 0x3a).fill(1, 0x61, 0x7b).fill(1, 0xdf, 0x500);

export function isLetter(code: number): boolean {
  return LETTERS[code] === 1;
}

/** The index of the first code from `start` on that is not a letter. */
export function wordEnd(codes: Uint16Array, start: number): number {
  const { length } = codes;
  let end = start;
  while (end < length && LETTERS[codes[end] ?? 0] === 1) end++;
  return end;
}

/** Kana or Han, in which a word may start at any character. */
export function isIdeograph(code: number): boolean {
  return code >= 0x3040 && code < 0xa000;
}
