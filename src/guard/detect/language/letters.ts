/** A folded letter or digit of a script that puts spaces between words. */
export function isLetter(code: number): boolean {
  if (code < 0x80) return (code >= 0x61 && code <= 0x7a) || (code >= 0x30 && code <= 0x39);
  return code >= 0xdf && code < 0x500;
}

/** Kana or Han, in which a word may start at any character. */
export function isIdeograph(code: number): boolean {
  return code >= 0x3040 && code < 0xa000;
}
