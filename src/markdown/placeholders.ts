import { codeSpan } from './backticks.ts';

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

const FIXED_SYNTAX: Record<string, string> = {
  [STAR]: '*',
  [TILDE]: '~',
  [LINK_START]: '[',
  [OPEN_BRACKET]: '\\[',
  [CLOSE_BRACKET]: '\\]',
};

export const PLACEHOLDERS = SYNTAX + CODE + Object.keys(FIXED_SYNTAX).join('');

const PLACEHOLDER = new RegExp(`[${PLACEHOLDERS}]`, 'g');

/** What the placeholders stand for, in order. */
export interface Held {
  syntax: string[];
  code: string[];
}

export function fillPlaceholders(paragraph: string, held: Held): string {
  let filled = '';
  let end = 0;
  let nextSyntax = 0;
  let nextCode = 0;
  for (PLACEHOLDER.lastIndex = 0; PLACEHOLDER.test(paragraph); PLACEHOLDER.lastIndex = end) {
    const start = PLACEHOLDER.lastIndex - 1;
    const placeholder = paragraph.charAt(start);
    filled += paragraph.slice(end, start);
    end = start + 1;
    if (placeholder === CODE) {
      while (paragraph.charAt(end) === CODE) end++;
      filled += codeSpan(held.code.slice(nextCode, (nextCode += end - start)).join(''));
    } else if (placeholder === SYNTAX) {
      const syntax = held.syntax[nextSyntax++] ?? '';
      const next = paragraph.charAt(end);
      // After a closing bracket, these would turn it into a link or a definition.
      filled += (next === '(' || next === ':') && syntax.endsWith(']') ? `${syntax}\\` : syntax;
    } else filled += FIXED_SYNTAX[placeholder] ?? '';
  }
  return filled + paragraph.slice(end);
}
