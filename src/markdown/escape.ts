import { classOf, firstCharacter, lastCharacter } from './characters.ts';
import { CODE, LINK_START, PLACEHOLDERS, STAR, SYNTAX, TILDE } from './placeholders.ts';

const ALWAYS_SYNTAX = new RegExp(
  [
    String.raw`\\(?=[!-/:-@[-\x60{-~${PLACEHOLDERS}]|$)`,
    // A tag, a comment or an autolink.
    String.raw`<(?=[a-z/!?]|[^\s<>@]{1,64}@)`,
    String.raw`&(?=#?\w{1,32};)`,
    // A link, an image or a footnote.
    String.raw`(?<=\])\(|\[(?=\^)|!(?=${LINK_START})`,
  ].join('|'),
  'gim',
);

/** Whatever is escaped within a line holds one of these, and most paragraphs have none. */
const INLINE_HINT = new RegExp(String.raw`[\\<&\x60*~_]|\]\(|\[\^|!${LINK_START}`);
/** The same for the first character of a line. */
const BLOCK_HINT = /^[#>\-+*`~=_:|[ \d]/;
const LINE_BREAK = /[\n\r\u2028\u2029]/;

const BLOCK_START = /^(?:#{1,6}(?= |$)|>|[-+*](?= |$)|```|~~~|(?=[:| ]*[-=_*])[-=_*:| ]+$|\[(?=[^[\]]*\]:))/gm;
const NUMBERED_START = /^(\d{1,9})(?=[.)](?: |$))/gm;

/** Escapes what would parse as inline Markdown, and nothing else. A part of a line may have partners outside itself. */
export function escapeInline(paragraph: string, isPart: boolean): string {
  if (!INLINE_HINT.test(paragraph)) return paragraph;
  let escaped = paragraph.replace(ALWAYS_SYNTAX, '\\$&');
  if (escaped.includes('`')) escaped = escapeBackticks(escaped, isPart);
  if (escaped.includes('*')) escaped = escapeDelimiters(escaped, /\*+/g, isPart || escaped.includes(STAR));
  if (escaped.includes('~')) escaped = escapeDelimiters(escaped, /~+/g, isPart || escaped.includes(TILDE));
  if (escaped.includes('_')) escaped = escapeDelimiters(escaped, /_+/g, isPart);
  return escaped;
}

/** Escapes what would begin a block at the start of a line. */
export function escapeLineStarts(paragraph: string): string {
  if (!BLOCK_HINT.test(paragraph) && !LINE_BREAK.test(paragraph)) return paragraph;
  return paragraph.replace(BLOCK_START, '\\$&').replace(NUMBERED_START, '$1\\');
}

function escapeBackticks(paragraph: string, isPart: boolean): string {
  const canPair = isPart || paragraph.includes(CODE) || paragraph.includes(SYNTAX) || /`[^`]+`|```/.test(paragraph);
  return canPair ? paragraph.replaceAll('`', '\\`') : paragraph;
}

/** A delimiter is only syntax when another can pair with it, so `2*3` and `snake_case` stay as they are. */
function escapeDelimiters(paragraph: string, runs: RegExp, hasPartner: boolean): string {
  let opened = false;
  let paired = hasPartner;
  const escaped = paragraph.replace(runs, (run: string, start: number) => {
    const before = classOf(lastCharacter(paragraph, start));
    const after = classOf(firstCharacter(paragraph, start + run.length));
    const isInert = before === after && (before === 'space' || (before === 'word' && run.startsWith('_')));
    if (isInert) return run;
    paired ||= opened && before !== 'space';
    opened ||= after !== 'space';
    return `\\${run.charAt(0)}`.repeat(run.length);
  });
  return paired ? escaped : paragraph;
}
