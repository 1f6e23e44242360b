import { classOf, firstCharacter, lastCharacter, PLACEHOLDERS, STAR, TILDE } from './placeholders.ts';

export type Emphasis = 'strong' | 'em' | 'del';

const DELIMITERS: Record<Emphasis, string> = { strong: STAR + STAR, em: STAR, del: TILDE + TILDE };
const PAIRS = ['""', "''", '“”', '‘’', '()', '（）', '「」', '『』', '《》', '【】'];

/**
 * Wraps `content` in delimiters that will parse between the given neighbours. A delimiter fails beside a space, or
 * between a letter outside and punctuation inside, so such characters are left outside it.
 */
export function emphasise(content: string, emphasis: Emphasis, before?: string, after?: string): string {
  const delimiter = DELIMITERS[emphasis];
  let start = content.length - content.trimStart().length;
  let end = content.trimEnd().length;
  if (start >= end) return content;

  if (start === 0 && classOf(before) === 'word') {
    const first = firstCharacter(content) ?? '';
    if (PLACEHOLDERS.includes(first)) return content;
    if (classOf(first) === 'punctuation') start = content.length - content.slice(first.length).trimStart().length;
  }
  if (end === content.length && classOf(after) === 'word') {
    const last = lastCharacter(content) ?? '';
    if (PLACEHOLDERS.includes(last)) return content;
    if (classOf(last) === 'punctuation') end = content.slice(0, -last.length).trimEnd().length;
  }

  // Brackets and quotation marks leave in pairs.
  if (end === content.length - 1 && start === 0 && PAIRS.includes(content.charAt(0) + content.charAt(end))) start = 1;

  const inner = content.slice(start, end);
  const joinsLastDelimiter = start === 0 && before === delimiter.charAt(0);
  const saysSomething = /[A-Za-z\d]/.test(inner) || /[^\s\p{P}]/u.test(inner);
  if (joinsLastDelimiter || !saysSomething) return content;
  return content.slice(0, start) + delimiter + inner + delimiter + content.slice(end);
}
