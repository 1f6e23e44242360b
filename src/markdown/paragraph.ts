import { type Emphasis, emphasise } from './emphasis.ts';
import { escapeInline, escapeLineStarts } from './escape.ts';
import {
  CLOSE_BRACKET,
  CODE,
  firstCharacter,
  FIXED_SYNTAX,
  lastCharacter,
  LINK_START,
  OPEN_BRACKET,
  PLACEHOLDERS,
  SYNTAX,
} from './placeholders.ts';

export interface Link {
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

/** What the placeholders stand for, in order. */
interface Held {
  syntax: string[];
  code: string[];
}

const PLACEHOLDER = new RegExp(`${CODE}+|[${PLACEHOLDERS}]`, 'g');

/** Writes spans as Markdown, with a bare line feed for each line break. */
export function writeParagraph(spans: readonly Span[], startsLines: boolean): string {
  const held: Held = { syntax: [], code: [] };
  const draft = joinSpans(spans, 0, held)
    .replaceAll(/ {2,}/g, ' ')
    .replaceAll(/ ?\n ?/g, '\n')
    .trim();
  const escaped = startsLines ? escapeLineStarts(escapeInline(draft)) : escapeInline(draft);
  return fillPlaceholders(escaped, held);
}

export function codeSpan(code: string): string {
  const ticks = '`'.repeat(longestBacktickRun(code) + 1);
  return code.startsWith('`') || code.endsWith('`') ? `${ticks} ${code} ${ticks}` : ticks + code + ticks;
}

export function longestBacktickRun(code: string): number {
  return code.matchAll(/`+/g).reduce((longest, [run]) => Math.max(longest, run.length), 0);
}

function joinSpans(spans: readonly Span[], level: number, held: Held): string {
  const parts: string[] = [];
  let start = 0;
  for (let span = spans[0]; span; span = spans[start]) {
    const mark = span.marks[level];
    let end = start + 1;
    let part: string;
    if (mark === undefined) {
      part = span.kind === 'text' ? span.value : hold(span, held);
    } else {
      while (spans[end]?.marks[level] === mark) end++;
      const content = joinSpans(spans.slice(start, end), level + 1, held);
      if (typeof mark === 'string') {
        const next = spans[end];
        // A mark that follows may yet be dropped, so its text is the neighbour to reckon with.
        const after = next && (next.kind === 'text' ? firstCharacter(next.value) : SYNTAX);
        part = emphasise(content, mark, lastCharacter(parts.at(-1) ?? ''), after);
      } else {
        part = link(content, mark, held);
      }
    }
    parts.push(part);
    start = end;
  }
  return parts.join('');
}

function hold({ kind, value }: Span, held: Held): string {
  (kind === 'code' ? held.code : held.syntax).push(value);
  return kind === 'code' ? CODE : SYNTAX;
}

function link(content: string, mark: Link, held: Held): string {
  const label = content.trim();
  if (!label || mark.written) return content;
  mark.written = true;
  if (label === mark.destination || `${label}/` === mark.destination || `mailto:${label}` === mark.destination) {
    return content;
  }
  held.syntax.push(`](${mark.destination})`);
  const start = content.indexOf(label);
  return content.slice(0, start) + LINK_START + guardBrackets(label) + SYNTAX + content.slice(start + label.length);
}

/** A bracket without its partner would end the link early. */
function guardBrackets(label: string): string {
  const isBalanced = !/[[\]]/.test(label.replaceAll(/\[[^[\]]*\]/g, ''));
  return isBalanced ? label : label.replaceAll('[', OPEN_BRACKET).replaceAll(']', CLOSE_BRACKET);
}

function fillPlaceholders(paragraph: string, held: Held): string {
  let nextSyntax = 0;
  let nextCode = 0;
  return paragraph.replace(PLACEHOLDER, (placeholder: string, at: number, all: string) => {
    if (placeholder.startsWith(CODE))
      return codeSpan(held.code.slice(nextCode, (nextCode += placeholder.length)).join(''));
    if (placeholder !== SYNTAX) return FIXED_SYNTAX[placeholder] ?? '';
    const syntax = held.syntax[nextSyntax++] ?? '';
    // After a closing bracket, these would turn it into a link or a definition.
    return syntax.endsWith(']') && /[(:]/.test(all.charAt(at + 1)) ? `${syntax}\\` : syntax;
  });
}
