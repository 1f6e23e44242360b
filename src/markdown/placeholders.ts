/**
 * While a paragraph is being built, Pith's own syntax stands in it as control characters, which text never holds. All
 * else in it is then the source's text, and can be escaped in one pass that sees every character's neighbours.
 */
export const SYNTAX = '\u0001';
export const CODE = '\u0002';
export const STAR = '\u0003';
export const TILDE = '\u0004';
export const LINK_START = '\u0005';
export const OPEN_BRACKET = '\u0006';
export const CLOSE_BRACKET = '\u0007';

export const FIXED_SYNTAX: Record<string, string> = {
  [STAR]: '*',
  [TILDE]: '~',
  [LINK_START]: '[',
  [OPEN_BRACKET]: '\\[',
  [CLOSE_BRACKET]: '\\]',
};

export const PLACEHOLDERS = SYNTAX + CODE + Object.keys(FIXED_SYNTAX).join('');

/** A Unicode property takes half a millisecond to compile, which ASCII can do without. */
const ASCII_PUNCTUATION = new RegExp(`[!-/:-@[-\`{-~${PLACEHOLDERS}]`);

/** CommonMark's classes of character, which decide whether a delimiter can open or close. */
export function classOf(character: string | undefined): 'space' | 'punctuation' | 'word' {
  if (!character?.trim()) return 'space';
  return (character < '\x80' ? ASCII_PUNCTUATION : /[\p{P}\p{S}]/u).test(character) ? 'punctuation' : 'word';
}

export function firstCharacter(value: string, from = 0): string | undefined {
  const code = value.codePointAt(from);
  return code === undefined ? undefined : String.fromCodePoint(code);
}

export function lastCharacter(value: string, end = value.length): string | undefined {
  const isAstral = (value.codePointAt(end - 2) ?? 0) > 0xffff;
  return isAstral ? value.slice(end - 2, end) : value[end - 1];
}
