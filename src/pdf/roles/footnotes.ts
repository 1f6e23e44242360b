import { boundsOf, heightOf, overlapX } from '../geometry.ts';
import type { Block, Line, Page, Span, Style, TextBlock } from '../layout/blocks.ts';
import { isSameSize } from '../layout/stacks.ts';
import { lastOf, runsOf } from '../sequences.ts';

const MARK = /^(\d{1,3}|[*∗†‡§]{1,3})\)?$/;
const LEADING_MARK = /^(\d{1,3}(?!\d|[.,]\d)|[*∗†‡§]{1,3})[.)]?\s*/;
/** Footnotes are smaller than the body by at least this much, or else their mark is raised. */
const NOTE_SCALE = 0.96;
/** They start below this share of the page's height. */
const HIGHEST_NOTE = 0.4;

/** Ties each raised mark to the note at the foot of its page that starts with the same mark. */
export function markFootnotes(pages: Page[], body: Style): void {
  const ids = new Set<string>();
  for (const page of pages) {
    const calls = Map.groupBy(page.blocks.flatMap(callsIn), (span) => MARK.exec(span.text.trim())?.[1]);
    calls.delete(undefined);
    if (calls.size === 0) continue;
    const markOf = (line: Line): string | undefined => {
      const [first] = line.spans;
      const isRaised = first?.script === 'sup';
      const mark = LEADING_MARK.exec(isRaised ? first.text : line.text)?.[1];
      const isSmall = isRaised || line.style.size < NOTE_SCALE * body.size;
      const isLow = line.top > HIGHEST_NOTE * heightOf(page.box);
      return isSmall && isLow && calls.has(mark) && /\p{L}/u.test(line.text) ? mark : undefined;
    };
    const toNote = (block: TextBlock): TextBlock => {
      const mark = markOf(block.lines[0]);
      if (mark === undefined) return block;
      // Numbering may start again on each page or in each chapter.
      const id = ids.has(mark) ? `${mark}-${page.number}` : mark;
      ids.add(id);
      for (const span of calls.get(mark) ?? []) span.note = id;
      calls.delete(mark);
      const [first] = block.lines[0].spans;
      const marker = LEADING_MARK.exec(first?.script ? first.text : block.lines[0].text)?.[0] ?? mark;
      return { ...block, role: { name: 'note', id, marker } };
    };
    const blocks = page.blocks.flatMap((block): Block[] => {
      if (block.kind !== 'text' || block.role.name !== 'paragraph' || block.inFigure) return [block];
      const parts = runsOf(
        block.lines,
        (_, line) => markOf(line) === undefined || line.style.size >= NOTE_SCALE * body.size,
      );
      return parts.map((lines) => toNote({ ...block, ...boundsOf(lines), lines }));
    });
    page.blocks = withNotesLast(withNotesWhole(blocks));
  }
}

const isNote = (block: Block): boolean => block.kind === 'text' && block.role.name === 'note';

/** A note may have several paragraphs, set like its first. */
function withNotesWhole(blocks: Block[]): Block[] {
  const whole: Block[] = [];
  for (const block of blocks) {
    const note = whole.at(-1);
    if (note?.kind === 'text' && isNote(note) && block.kind === 'text' && continuesNote(note, block)) {
      whole[whole.length - 1] = { ...note, ...boundsOf([note, block]), lines: [...note.lines, ...block.lines] };
    } else whole.push(block);
  }
  return whole;
}

function continuesNote(note: TextBlock, { role, lines: [first] }: TextBlock): boolean {
  const last = lastOf(note.lines);
  const isUnder = overlapX(note, first) > 0 && first.top > last.top && first.top - last.bottom < last.style.size;
  return role.name === 'paragraph' && isUnder && isSameSize(last, first) && first.left > note.left + 1;
}

/** The notes under a first column would otherwise come in the middle of the text. A footer stays after them. */
function withNotesLast(blocks: Block[]): Block[] {
  const end = blocks.findLastIndex((block) => isNote(block) || (block.kind === 'text' && block.lines.length > 1)) + 1;
  const body = blocks.slice(0, end);
  return [...body.filter((block) => !isNote(block)), ...body.filter(isNote), ...blocks.slice(end)];
}

/** The raised spans that follow a word. One after a digit or a lone letter is an exponent. */
function callsIn(block: Block): Span[] {
  if (block.kind === 'concealed') return [];
  const lines = block.kind === 'text' ? block.lines : block.rows.flat().flatMap((cell) => cell.lines);
  return lines.flatMap(({ spans }) =>
    spans.filter(
      (span, index) =>
        span.script === 'sup' &&
        index > 0 &&
        !/(?:^|[\s(])(?:\d{1,3}|[a-z]|[ck]m|sin|cos|tan|log)$/i.test(spans[index - 1]?.text ?? ''),
    ),
  );
}
