import { classOf, firstCharacter, lastCharacter } from './characters.ts';
import { LINK_START, PLACEHOLDERS, STAR, SYNTAX, TILDE } from './placeholders.ts';

export type Emphasis = 'strong' | 'em' | 'del';

const DELIMITERS: Record<Emphasis, string> = { strong: STAR + STAR, em: STAR, del: TILDE + TILDE };
const PAIRS = ['""', "''", '“”', '‘’', '()', '（）', '「」', '『』', '《》', '【】'];

const STARS_AND_LINK_ENDS = new RegExp(`${STAR}+|${LINK_START}|${SYNTAX}`, 'g');

export interface Surroundings {
  /** The characters on either side. */
  before: string | undefined;
  after: string | undefined;
  /** A line feed may yet become `<br>`, which counts as punctuation. */
  oneLine: boolean;
}

/**
 * Wraps `content` in delimiters that will parse between the given neighbours. A delimiter fails beside a space, or
 * between a letter outside and punctuation inside, so such characters are left outside it.
 */
export function emphasise(content: string, emphasis: Emphasis, { before, after, oneLine }: Surroundings): string {
  const delimiter = DELIMITERS[emphasis];
  let start = textStart(content, 0);
  let end = content.trimEnd().length;
  if (start >= end) return content;

  if (start === 0 && classOf(before) === 'word') {
    const first = firstCharacter(content) ?? '';
    if (PLACEHOLDERS.includes(first)) return content;
    if (classOf(first) === 'punctuation') start = textStart(content, first.length);
  }
  if (end === content.length && classOf(after) === 'word') {
    const last = lastCharacter(content) ?? '';
    if (PLACEHOLDERS.includes(last)) return content;
    if (classOf(last) === 'punctuation') end = content.slice(0, -last.length).trimEnd().length;
  }

  // Brackets and quotation marks leave in pairs.
  if (end === content.length - 1 && start === 0 && PAIRS.includes(content.charAt(0) + content.charAt(end)))
    start = textStart(content, 1);

  const inner = content.slice(start, end);
  const joinsLastDelimiter = start === 0 && before === delimiter.charAt(0);
  const saysSomething = /[A-Za-z\d]/.test(inner) || /[^\s\p{P}]/u.test(inner);
  if (joinsLastDelimiter || !saysSomething) return content;
  if (emphasis !== 'del' && wouldCloseEarly(inner, oneLine)) return content;
  return content.slice(0, start) + delimiter + inner + delimiter + content.slice(end);
}

function textStart(content: string, from: number): number {
  return content.length - content.slice(from).trimStart().length;
}

/**
 * Bold and italic that begin together open with three stars. A later delimiter that could close as well as open, such as
 * the one before "b" in `***a* c*b***`, is then taken to close what is left of them.
 */
function wouldCloseEarly(inner: string, oneLine: boolean): boolean {
  if (!inner.startsWith(STAR)) return false;
  let isOpen = false;
  // The text of a link is parsed by itself.
  let inLink = false;
  for (const { 0: syntax, index } of inner.matchAll(STARS_AND_LINK_ENDS)) {
    if (!syntax.startsWith(STAR)) {
      inLink = syntax === LINK_START;
      continue;
    }
    isOpen = !isOpen;
    if (!isOpen || inLink || index === 0) continue;
    const followsBreak = oneLine && inner.slice(inner.slice(0, index).trimEnd().length, index).includes('\n');
    const before = followsBreak ? 'punctuation' : classOf(lastCharacter(inner, index));
    if (before === 'word' || before === classOf(firstCharacter(inner, index + syntax.length))) return true;
  }
  return false;
}
