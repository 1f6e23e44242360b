import { element, text, type TreeNode } from '../../clip/tree.ts';
import type { Line, Span } from '../layout/blocks.ts';
import { UNKNOWN_GLYPH } from '../paint/glyph-text.ts';
import { runsOf } from '../sequences.ts';
import type { JointOf } from './line-ends.ts';

/** Spaced dots that lead the eye along a line cost a token each. A solid run of dots costs next to nothing. */
const LEADER = / ?(?:[.·] ){4,}[.·]? ?/g;

/** Inside a word, an unknown glyph shows that a letter is missing. Elsewhere it is an ornament or part of a big bracket. */
const STRAY_GLYPH = new RegExp(`(?<!\\p{L})${UNKNOWN_GLYPH}(?!\\p{L})`, 'gu');

/** Lines as running text, less the first `skip` characters, which are the marker of an item or a note. */
export function inlineOf(lines: readonly Line[], jointOf: JointOf, skip = 0): TreeNode[] {
  const spans = withoutStart(joinLines(lines, jointOf), skip);
  // In a typed document the fixed-width font means nothing.
  const typed = lines.every((line) => line.style.monospace);
  const marked = spans.map((span, index): Span => {
    const [before, after] = [spans[index - 1], spans[index + 1]];
    const bridges = span.text === ' ' && before && after && haveSameMarks(before, after) && !before.note;
    return { ...(bridges ? before : span), text: span.text, ...(typed && { code: false }) };
  });
  return runsOf(marked, (a, b) => a.href === b.href).flatMap((linked) => {
    const nodes = runsOf(linked, haveSameMarks).map((run) =>
      nodeOf({ ...run[0], text: run.map((span) => span.text).join('') }),
    );
    const { href } = linked[0];
    return href ? [element('a', nodes, { href })] : nodes;
  });
}

function joinLines(lines: readonly Line[], jointOf: JointOf): Span[] {
  return lines.flatMap((line, index) => {
    const next = lines[index + 1];
    const joint = next ? jointOf(line, next) : 'nothing';
    const last = line.spans.at(-1);
    if (joint === 'drop-hyphen' && last) return [...line.spans.slice(0, -1), { ...last, text: last.text.slice(0, -1) }];
    return joint === 'space' ? [...line.spans, { text: ' ' }] : line.spans;
  });
}

function withoutStart(spans: Span[], length: number): Span[] {
  let left = length;
  return spans.flatMap((span) => {
    const rest = span.text.slice(Math.max(0, left));
    left -= span.text.length;
    return rest ? [{ ...span, text: rest }] : [];
  });
}

function haveSameMarks(a: Span, b: Span): boolean {
  return (
    a.script === b.script && !a.code === !b.code && a.href === b.href && a.unseen === b.unseen && a.note === b.note
  );
}

function nodeOf({ text: value, unseen, code, script, note }: Span): TreeNode {
  if (note) return element('note-ref', [], { note });
  const plain = text((code ? value : value.replaceAll(LEADER, ' … ')).replaceAll(STRAY_GLYPH, ''), unseen);
  const node = code ? element('code', [plain]) : plain;
  return script ? element(script, [node]) : node;
}
