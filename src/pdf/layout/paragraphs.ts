import { boundsOf, centreX, widthOf, type Box } from '../geometry.ts';
import { countOf, lastOf, medianOf, pairsOf, runsOf, type NonEmpty } from '../sequences.ts';
import type { Line, TextBlock } from './blocks.ts';
import { leadingOf } from './stacks.ts';
import {
  bulletOf,
  endsInLeader,
  endsInLocator,
  endsSentence,
  enumeratorOf,
  isCapitals,
  isCaption,
  isLettered,
  itemBulletOf,
  sectionDepthOf,
  startsLowerCase,
} from './wording.ts';

// Lengths are in ems.
const MIN_INDENT = 0.6;
const FLUSH = 0.2;
const EXTRA_LEADING = 0.25;
/** Room left on a line, beyond the next word, that shows the line was ended on purpose. */
const SPARE_ROOM = 1.5;
/** How far short of its column a full line may fall. */
const RAGGED_EDGE = 4.5;
const MIN_COLUMN_WIDTH = 10;

const MIN_INDEX_LINES = 6;

const INITIAL = /^[A-Z]\./;

/** Cuts a stack of lines into paragraphs. */
export function splitStack(stack: NonEmpty<Line>): TextBlock[] {
  const column = boundsOf(stack);
  const leading = medianOf(pairsOf(stack).map(([upper, lower]) => leadingOf(upper, lower))) ?? 0;
  const isIndex =
    stack.length >= MIN_INDEX_LINES && 2 * countOf(stack, ({ text }) => endsInLocator(text)) > stack.length;
  const continues = (previous: Line, line: Line, paragraph: NonEmpty<Line>): boolean => {
    if (isIndex) return continuesEntry(previous, line, paragraph);
    if (isCode(paragraph[0]) && isCode(line)) return true;
    if (leadingOf(previous, line) > leading + EXTRA_LEADING && !runsOn(previous, line)) return false;
    if (previous.tag && line.tag && previous.tag !== line.tag && !runsOn(previous, line)) return false;
    return !startsItem(previous, line, paragraph, column) && !startsParagraph(previous, line, paragraph, column);
  };
  return runsOf(stack, continues).map((lines) => {
    const last = lastOf(lines);
    const { size } = last.style;
    const endsFull = roomAfter(last, column) < RAGGED_EDGE * size && widthOf(last) > MIN_COLUMN_WIDTH * size;
    return { kind: 'text', ...boundsOf(lines), lines, role: { name: 'paragraph' }, inFigure: false, endsFull };
  });
}

/** An entry of an index hangs, and ends with its pages, or with a colon if it has entries under it. */
function continuesEntry(previous: Line, line: Line, [first]: NonEmpty<Line>): boolean {
  return (
    line.left > first.left + MIN_INDENT * line.style.size &&
    !endsInLocator(previous.text) &&
    !previous.text.endsWith(':')
  );
}

/** As in an algorithm or a form, whose numbers have no full stop. */
function takesNextNumber(first: Line, line: Line): boolean {
  const [number, next] = [first, line].map(({ text }) => Number(/^\d{1,3}(?= \D)/.exec(text)?.[0] ?? Number.NaN));
  return number !== undefined && next === number + 1;
}

const isCode = ({ style, text }: Line): boolean => style.monospace && !text.startsWith('•');

const runsOn = (previous: Line, line: Line): boolean => startsLowerCase(line.text) && !endsSentence(previous.text);

const roomAfter = (line: Line, column: Box): number =>
  line.rightToLeft ? line.left - column.left : column.right - line.right;

/** Whether the line before had room for this line's first word. */
export function endsEarly(previous: Line, line: Line, column: Box): boolean {
  // The breaks of right-to-left lines are less sure, since a word may be painted in pieces.
  const spare = line.rightToLeft && !endsSentence(previous.text) ? RAGGED_EDGE : SPARE_ROOM;
  return roomAfter(previous, column) > line.firstWordWidth + spare * line.style.size;
}

function startsItem(previous: Line, line: Line, [first]: NonEmpty<Line>, column: Box): boolean {
  if (endsInLeader(previous.text) || takesNextNumber(first, line)) return true;
  if (isLettered(line.text) && /^(?:\d{1,2} ?a|[b-g]) /.test(first.text)) return true;
  const bullet = itemBulletOf(line.text);
  if (bullet && !/^[-–→]/.test(bullet)) return true;
  const isNote = line.spans[0]?.script === 'sup' && first.spans[0]?.script === 'sup';
  if (!bullet && !isNote && !enumeratorOf(line.text)) return false;
  // A dash or a number can also fall at the start of a line by chance.
  const inList = isNote || bulletOf(first.text) !== undefined || enumeratorOf(first.text) !== undefined;
  const linesUp = line.rightToLeft || line.left < first.left + line.style.size;
  const opensSentence = endsSentence(previous.text) && !INITIAL.test(line.text) && !/^\S+ \p{Ll}/u.test(line.text);
  return (inList && (linesUp || !INITIAL.test(line.text))) || opensSentence || endsEarly(previous, line, column);
}

function startsParagraph(previous: Line, line: Line, paragraph: NonEmpty<Line>, column: Box): boolean {
  const early = endsEarly(previous, line, column);
  const [before, after] = [previous.style, line.style];
  if (before.monospace !== after.monospace && (early || endsSentence(previous.text))) return true;
  // An entry of an index ends in a page number, and the next may start with a small letter.
  if (runsOn(previous, line) && !(early && /\d$/.test(previous.text))) return false;
  const ended = early || endsSentence(previous.text);
  if (ended && isCaption(line.text)) return true;
  const restyled = before.bold !== after.bold || before.colour !== after.colour || before.font !== after.font;
  if (restyled && (early || (after.bold && ended))) return true;
  if (before.bold && !after.bold && paragraph.every((other) => other.style.bold) && !previous.text.endsWith('-'))
    return true;

  // A numbered line in a font of its own is a heading.
  const isSetApart = before.font !== after.font && !before.italic && paragraph.length === 1 && before.uniform;
  if (isSetApart && (enumeratorOf(previous.text) || sectionDepthOf(previous.text))) return true;

  const em = after.size;
  const indent = (line.rightToLeft ? previous.right - line.right : line.left - previous.left) / em;
  const centred = Math.abs(centreX(line) - centreX(previous)) < MIN_INDENT * em && Math.abs(indent) > MIN_INDENT;
  // The line under a first line with a small indent has nearly the same centre too.
  const isFlush = Math.abs(roomAfter(line, column) - roomAfter(previous, column)) < FLUSH * em;
  if (centred) return endsSentence(previous.text) && !(isFlush && indent < 0 && paragraph.length === 1);
  // The first line may be indented or may hang, so only a later one shows the paragraph's edge.
  if (paragraph.length > 1 && Math.abs(indent) > MIN_INDENT && (ended || indent < 0)) return true;
  const isTitle = (before.bold && after.bold) || (isCapitals(previous.text) && isCapitals(line.text));
  return early && (!isTitle || endsSentence(previous.text) || /\d$/.test(previous.text));
}
