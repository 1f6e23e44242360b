import { overlapX, overlapY, widthOf } from '../geometry.ts';
import { withAccent } from '../paint/glyph-text.ts';
import type { Word } from '../paint/painting.ts';
import { MAX_TRACKING, MIN_TRACKED_LETTERS, WORD_GAP } from '../paint/words.ts';
import { hasRightToLeft, meetUnspaced } from '../scripts.ts';
import { commonest, lastOf, medianOf, pairsOf } from '../sequences.ts';
import { isMostlyRightToLeft, toLogicalOrder, withMarksPlaced } from './bidi.ts';
import type { Line, Span, Style, Tag } from './blocks.ts';
import type { Fragment } from './fragments.ts';
import { withoutUnderprints } from './overprints.ts';

// Lengths are in ems.
const NARROWEST_SPACE = 0.04;
/** Justification spreads Chinese and Japanese characters by up to this much. */
const IDEOGRAPH_GAP = 0.45;
const SUPERSCRIPT_RISE = 0.15;
const SUBSCRIPT_DROP = 0.08;
const SCRIPT_SIZE = 0.9;

/** The share of a line's letters that gives the whole line a style. */
const NEARLY_ALL = 0.85;

/** Arrowheads and boxes are centred on the line, which looks like being raised. */
const SHAPE = /^[\u25a0-\u25ff]$/;
const LETTER = /\p{L}/u;

export type Tags = ReadonlyMap<number, Tag>;

export function toLine(fragment: Fragment, tags: Tags): Line {
  const { left, top, right, bottom, baseline, turned } = fragment;
  const words = turned ? fragment.words : inVisualOrder(fragment);
  const style = styleOf(words, fragment.size);
  let spans = spansOf(words, fragment, style);
  const visual = spans.map((span) => span.text).join('');
  const rightToLeft = isMostlyRightToLeft(visual);
  if (hasRightToLeft(visual)) spans = toLogicalOrder(spans, rightToLeft);
  const first = (rightToLeft ? words.at(-1) : words[0]) ?? fragment.words[0];
  return {
    left,
    top,
    right,
    bottom,
    text: spans.map((span) => span.text).join(''),
    spans,
    style,
    baseline,
    order: fragment.words[0].order,
    rightToLeft,
    turned,
    firstWordWidth: meetUnspaced(first.text, first.text) ? 2 * style.size : widthOf(first),
    hang: words[1]?.left ?? left,
    spaceAfter: lastOf(fragment.words).spaceAfter,
    tag: tags.size === 0 ? undefined : commonest(words, ({ ink }) => tags.get(ink.marking.contentId ?? -1), lengthOf),
  };
}

const lengthOf = (word: Word): number => word.text.length;

/** Words painted over one another, as in a fraction, keep the order of painting. */
function inVisualOrder({ words, size }: Fragment): Word[] {
  const inOrder = words.every((word, index) => word.left >= (words[index - 1]?.left ?? -Infinity) - size);
  if (words.some((word) => hasRightToLeft(word.text)))
    return withMarksPlaced(words.toSorted((a, b) => a.left - b.left));
  return inOrder ? words : withoutUnderprints(words.toSorted((a, b) => a.left - b.left));
}

function styleOf(words: Word[], size: number): Style {
  const lettered = words.filter((word) => LETTER.test(word.text));
  const counted = lettered.length > 0 ? lettered : words;
  let [total, bold, italic, monospace] = [0, 0, 0, 0];
  for (const {
    text,
    ink: { font },
  } of counted) {
    total += text.length;
    if (font.bold) bold += text.length;
    if (font.italic) italic += text.length;
    if (font.monospace) monospace += text.length;
  }
  const needed = NEARLY_ALL * total;
  const font = commonest(counted, (word) => word.ink.font.name, lengthOf) ?? '';
  return {
    font,
    uniform: counted.every((word) => word.ink.font.name === font),
    size,
    largest: counted.reduce((most, word) => Math.max(most, word.ink.size), size),
    colour: commonest(counted, (word) => word.ink.colour, lengthOf),
    // A bold lead-in can take up all of a line but its last word.
    bold: bold >= needed && counted.at(-1)?.ink.font.bold === true,
    italic: italic >= needed,
    monospace: monospace >= needed,
  };
}

function spansOf(words: Word[], fragment: Fragment, style: Style): Span[] {
  const spans: Span[] = [];
  const tracking = trackingOf(words);
  let previous: Word | undefined;
  for (const word of words) {
    const { text, href, unseen } = word;
    const space = previous ? spaceBetween(previous, word, style, tracking) : '';
    const script = fragment.turned ? undefined : scriptOf(word, fragment);
    const code = word.ink.font.monospace;
    const last = spans.at(-1);
    if (last && last.script === script && last.code === code && last.href === href && last.unseen === unseen) {
      const isOverstruck = previous !== undefined && overlapX(previous, word) > word.ink.size / 5;
      last.text = (isOverstruck && withAccent(last.text, text)) || last.text + space + text;
    } else {
      if (space) spans.push({ text: space });
      spans.push({ text, script, code, href, unseen });
    }
    previous = word;
  }
  return spans;
}

function spaceBetween(previous: Word, word: Word, style: Style, tracking: number): string {
  const distance = word.ink.angle % 180 === 90 ? -overlapY(previous, word) : -overlapX(previous, word);
  const gap = distance / Math.max(previous.ink.size, word.ink.size) - tracking;
  if (!previous.spaceAfter && gap < IDEOGRAPH_GAP && meetUnspaced(previous.text, word.text)) return '';
  // A space with no width is drawn after a ligature, in the middle of a word. In right-to-left text, the space that
  // is drawn after a word may lie at the other end of the next run.
  const needsGap = hasRightToLeft(previous.text + word.text)
    ? !/[a-z]/i.test(word.text)
    : /[a-z]$/i.test(previous.text);
  const isDrawn = previous.spaceAfter && (gap > NARROWEST_SPACE || !needsGap);
  const isSpace = word.ink.angle % 90 === 0 ? isDrawn || gap > WORD_GAP : previous.spaceAfter;
  if (!isSpace) return '';
  // Code is aligned with runs of spaces.
  return style.monospace ? ' '.repeat(Math.max(1, Math.round(distance / pitchOf(word)))) : ' ';
}

/** The gap, in ems, between the letters of a line whose capitals are spaced out and painted one by one. */
function trackingOf(words: Word[]): number {
  if (words.length < MIN_TRACKED_LETTERS || !words.every((word) => /^[\p{Lu}\p{P}]$/u.test(word.text))) return 0;
  const gap = medianOf(pairsOf(words).map(([a, b]) => (b.left - a.right) / b.ink.size)) ?? 0;
  return gap > 0 && gap < MAX_TRACKING ? gap : 0;
}

const pitchOf = (word: Word): number => Math.max(widthOf(word) / word.text.length, word.ink.size / 3);

function scriptOf(word: Word, { size, baseline }: Fragment): Span['script'] {
  if (word.ink.size > SCRIPT_SIZE * size || SHAPE.test(word.text)) return undefined;
  const rise = (baseline - word.baseline) / size;
  if (rise > SUPERSCRIPT_RISE) return 'sup';
  return rise < -SUBSCRIPT_DROP ? 'sub' : undefined;
}
