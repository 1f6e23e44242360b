import { firstCharacter, lastCharacter } from './characters.ts';
import { type Emphasis, emphasise, type Surroundings } from './emphasis.ts';
import { escapeInline, escapeLineStarts } from './escape.ts';
import { CLOSE_BRACKET, CODE, fillPlaceholders, type Held, LINK_START, OPEN_BRACKET, SYNTAX } from './placeholders.ts';

export interface Link {
  /** Empty inside a span of syntax, since the link is written around the whole span. */
  destination: string;
  /** A link around several blocks is written once, on the first. */
  written: boolean;
}

export type Mark = Emphasis | Link;

/** A piece of a paragraph: the source's text, its inline code, or syntax that Pith has written already. */
export interface Span {
  kind: 'text' | 'code' | 'syntax';
  value: string;
  /** Outermost first. */
  marks: readonly Mark[];
}

/** A paragraph is a block, or the one line of a heading or a cell, or a part of a line. */
export type Setting = 'block' | 'line' | 'part';

const BRACKET = /[[\]]/;
const DOUBLE_SPACE = / {2}/;

/** Writes spans as Markdown, with a bare line feed for each line break. */
export function writeParagraph(spans: readonly Span[], setting: Setting): string {
  const held: Held = { syntax: [], code: [] };
  const draft = collapseSpaces(
    joinSpans(spans, 0, held, { before: undefined, after: undefined, oneLine: setting !== 'block' }),
  );
  const escaped = escapeInline(draft, setting === 'part');
  return fillPlaceholders(setting === 'block' ? escapeLineStarts(escaped) : escaped, held);
}

function collapseSpaces(draft: string): string {
  const spaced = DOUBLE_SPACE.test(draft) ? draft.replaceAll(/ {2,}/g, ' ') : draft;
  return (spaced.includes('\n') ? spaced.replaceAll(/ ?\n ?/g, '\n') : spaced).trim();
}

/** A mark may yet be dropped, so its own syntax does not count among the surroundings of what it holds. */
function joinSpans(spans: readonly Span[], level: number, held: Held, outer: Surroundings): string {
  let joined = '';
  let last: string | undefined;
  let start = 0;
  for (let span = spans[0]; span; span = spans[start]) {
    const mark = span.marks[level];
    let end = start + 1;
    if (mark === undefined) {
      last = span.kind === 'text' ? span.value : hold(span, held);
    } else {
      while (spans[end]?.marks[level] === mark) end++;
      const next = spans[end];
      const surroundings = {
        before: last === undefined ? outer.before : lastCharacter(last),
        after: next ? (next.kind === 'text' ? firstCharacter(next.value) : SYNTAX) : outer.after,
        oneLine: outer.oneLine,
      };
      const content = joinSpans(spans.slice(start, end), level + 1, held, surroundings);
      last = typeof mark === 'string' ? emphasise(content, mark, surroundings) : link(content, mark, held);
    }
    joined += last;
    start = end;
  }
  return joined;
}

function hold({ kind, value }: Span, held: Held): string {
  (kind === 'code' ? held.code : held.syntax).push(value);
  return kind === 'code' ? CODE : SYNTAX;
}

function link(content: string, mark: Link, held: Held): string {
  const label = content.trim();
  if (!label || mark.written) return content;
  if (!mark.destination) return guardBrackets(content);
  mark.written = true;
  if (label === mark.destination || `${label}/` === mark.destination || `mailto:${label}` === mark.destination) {
    return content;
  }
  held.syntax.push(`](${mark.destination})`);
  const start = content.length - content.trimStart().length;
  return content.slice(0, start) + LINK_START + guardBrackets(label) + SYNTAX + content.slice(start + label.length);
}

/** A bracket without its partner would end the link early. */
function guardBrackets(label: string): string {
  const isBalanced = !BRACKET.test(label) || !BRACKET.test(label.replaceAll(/\[[^[\]]*\]/g, ''));
  return isBalanced ? label : label.replaceAll('[', OPEN_BRACKET).replaceAll(']', CLOSE_BRACKET);
}
