import type { ConcealedReason } from '../../clip/tree.ts';
import { BoxIndex } from '../box-index.ts';
import {
  centreX,
  centreY,
  encloses,
  heightOf,
  holdsCentre,
  intersection,
  touches,
  widthOf,
  type Box,
} from '../geometry.ts';
import { runsOf, sumOf } from '../sequences.ts';
import type { Painting, Shape, Word } from './painting.ts';
import { WORD_GAP } from './words.ts';

/** Words that no person can see, drawn one after another. */
export interface Passage extends Box {
  text: string;
  reason: ConcealedReason;
  /** The tag of the marked content that it starts in. */
  tag: string | undefined;
}

type Sight = ConcealedReason | 'visible' | 'uncertain' | 'ocr';

// Sizes are in points. The labels of a shrunken figure fall between the first two, and can be read by zooming in.
const TINY_SIZE = 1.6;
const SMALL_SIZE = 3;
const TINY_GLYPH_WIDTH = 0.2;

/** Colours whose channels all differ by less than this, out of 255, cannot be told apart. */
const MIN_CONTRAST = 20;
/** The smallest legible letters, painted one by one, put about fifty words in a square with this side. */
const PILE_SIDE = 8;
const MIN_PILE = 100;
const BLACK = '#000000';
const PAPER = '#ffffff';

/** Divides a painting's words into those that are kept, marked if they are unseen, and the concealed passages. */
export function judgeVisibility({ page, words, shapes }: Painting): { shown: Word[]; passages: Passage[] } {
  const surfaces = new BoxIndex(
    page,
    shapes.filter(({ kind }) => kind !== 'rule' && kind !== 'curve'),
  );
  const scans = scansOf(words, surfaces);
  const piled = piledUp(words);
  const shown: Word[] = [];
  const hidden: { word: Word; reason: ConcealedReason; index: number }[] = [];
  for (const [index, word] of words.entries()) {
    const sight = piled.has(word) ? 'covered' : sightOf(word, page, surfaces.near(word), scans);
    if (sight === 'visible') shown.push(word);
    else if (sight === 'uncertain' || sight === 'ocr') shown.push({ ...word, unseen: sight });
    else hidden.push({ word, reason: sight, index });
  }
  const passages = runsOf(hidden, (a, b) => b.index === a.index + 1 && a.reason === b.reason).map((run): Passage => {
    const [{ word, reason }] = run;
    const { left, top, right, bottom } = word;
    return {
      left,
      top,
      right,
      bottom,
      text: textOfWords(run.map((item) => item.word)),
      reason,
      tag: word.ink.marking.tag,
    };
  });
  return { shown, passages };
}

function sightOf(word: Word, page: Box, nearby: Shape[], scans: Set<Shape>): Sight {
  const { ink } = word;
  if (!touches(word, page)) return 'off-page';
  const surfaces =
    nearby.length > 0
      ? nearby.filter((shape) => holdsCentre(shape, word)).toSorted((a, b) => b.order - a.order)
      : nearby;
  if (ink.size < TINY_SIZE || isSqueezed(word)) return ink.blank ?? 'tiny';
  if (ink.blank) return !ink.marking.switchedOff && surfaces.some((shape) => scans.has(shape)) ? 'ocr' : ink.blank;
  const unclipped = intersection(word, ink.clip);
  if (widthOf(unclipped) < 0 || heightOf(unclipped) < TINY_SIZE / 2) return 'clipped';

  // By far the commonest case.
  if (surfaces.length === 0 && ink.colour === BLACK && ink.size >= SMALL_SIZE) return 'visible';
  const above = surfaces.filter((shape) => shape.order > word.order);
  if (above.some((shape) => shape.opaque && encloses(shape, unclipped, ink.size * WORD_GAP))) return 'covered';
  const sight = sightAgainst(ink.colour, surfaces.slice(above.length));
  // An image on top may be opaque or a watermark; its pixels are not read.
  const doubtful = ink.size < SMALL_SIZE || above.some((shape) => shape.kind === 'image');
  return sight === 'visible' && doubtful ? 'uncertain' : sight;
}

/** Words heaped on one spot blot each other out. Laying them out would also take quadratic time. */
function piledUp(words: Word[]): Set<Word> {
  const spots = Map.groupBy(words, (word) => {
    const square = (Math.floor(centreY(word) / PILE_SIDE) << 15) + Math.floor(centreX(word) / PILE_SIDE);
    // Ink that leaves no mark blots out nothing, so it makes piles of its own.
    return word.ink.blank || word.ink.size < TINY_SIZE ? square + 0.5 : square;
  });
  return new Set(spots.values().flatMap((pile) => (pile.length >= MIN_PILE ? pile : [])));
}

function isSqueezed(word: Word): boolean {
  const length = word.ink.angle % 180 === 0 ? widthOf(word) : Math.max(widthOf(word), heightOf(word));
  return length < TINY_GLYPH_WIDTH * word.text.length && /[\p{L}\p{N}]{2}/u.test(word.text);
}

/** `beneath` runs from the top down. Only an opaque rectangle is certain to be the background. */
function sightAgainst(colour: string | undefined, beneath: Shape[]): Sight {
  if (colour === undefined) return 'visible';
  const floor = beneath.findIndex((shape) => shape.opaque);
  const backgrounds = floor < 0 ? [...beneath, { colour: PAPER }] : beneath.slice(0, floor + 1);
  const blends = backgrounds.map((background) => background.colour && isAlike(background.colour, colour));
  if (blends.every(Boolean)) return 'colour';
  return blends.every((blend) => blend === false) ? 'visible' : 'uncertain';
}

function isAlike(a: string, b: string): boolean {
  const [first, second] = [Number.parseInt(a.slice(1), 16), Number.parseInt(b.slice(1), 16)];
  return [0, 8, 16].every((shift) => Math.abs(((first >> shift) & 255) - ((second >> shift) & 255)) < MIN_CONTRAST);
}

/** The images that bear more invisible text than visible: scans with an OCR layer. */
function scansOf(words: Word[], surfaces: BoxIndex<Shape>): Set<Shape> {
  if (!words.some((word) => word.ink.blank)) return new Set();
  const borne = new Map<Shape, Word[]>();
  for (const word of words) {
    for (const shape of surfaces.near(word)) {
      if (shape.kind === 'image' && holdsCentre(shape, word)) borne.getOrInsert(shape, []).push(word);
    }
  }
  const isScan = (image: Shape): boolean =>
    sumOf(borne.get(image) ?? [], ({ ink, text }) => (ink.blank ? text.length : -text.length)) > 0;
  return new Set(borne.keys().filter(isScan));
}

function textOfWords(words: Word[]): string {
  const abuts = (a: Word, b: Word): boolean =>
    !a.spaceAfter && Math.hypot(b.left - a.right, b.baseline - a.baseline) < WORD_GAP * b.ink.size;
  return runsOf(words, abuts)
    .map((parts) => parts.map((part) => part.text).join(''))
    .join(' ');
}
