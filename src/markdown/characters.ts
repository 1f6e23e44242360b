import { PLACEHOLDERS } from './placeholders.ts';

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
