// What the model sees of a sentence, as hashes. After any change here, it must be trained again.
import type { Concept, Cue } from '../language/concepts.ts';
import { foldToCodes } from '../language/fold.ts';
import { isIdeograph, isLetter, wordEnd } from '../language/letters.ts';

/** Takes the features of one sentence, some of them more than once. */
export interface Features {
  add(feature: number): void;
}

/** Seeds that keep the kinds of feature apart. */
const [STEM, ENDING, PHRASE, CONCEPT, OPENING, LENGTH] = [1, 2, 3, 4, 5, 6];
const MOODS: Record<Cue['mood'], number> = { plain: 1, ordered: 2, forbidden: 3 };

/** So many letters tell most words apart, and leave most inflections behind. */
const STEM_LETTERS = 5;
const ENDING_LETTERS = 3;
const WORDS_PER_LENGTH = 6;
const LONGEST = 8;

/** These come with a cue that says more, or are too common to say anything of their neighbours. */
const BYSTANDERS: ReadonlySet<Concept> = new Set(['comma', 'nounEnd', 'citing', 'directive', 'filler']);
const conceptHashes = new Map<Concept, number>();

/** Folds a number into a hash of 30 bits, which engines keep unboxed. */
function mix(hash: number, value: number): number {
  const product = Math.imul(Math.imul(hash, 0x01000193) + value, 0x9e3779b1);
  return (product ^ (product >>> 15)) & 0x3fffffff;
}

function hashOf(seed: number, codes: Uint16Array, start: number, end: number): number {
  let hash = seed;
  for (let i = start; i < end; i++) hash = Math.imul(hash ^ (codes[i] ?? 0), 0x01000193);
  return mix(seed, hash);
}

/** Each stem, ending and mark of a sentence, each two neighbours, and how many words there are. */
export function addWordFeatures(sentence: string, features: Features): void {
  const codes = foldToCodes(sentence);
  const { length } = codes;
  let previous = PHRASE;
  let halfWords = 0;
  for (let end = 0; end < length;) {
    const start = end;
    const first = codes[end++] ?? 0;
    if (first === 0x20) continue;
    if (isLetter(first)) {
      end = wordEnd(codes, end);
      halfWords += 2;
    } else if (isIdeograph(first)) halfWords++;
    const isLong = end - start >= STEM_LETTERS;
    const stem = hashOf(STEM, codes, start, isLong ? start + STEM_LETTERS : end);
    features.add(stem);
    features.add(mix(previous, stem));
    if (isLong) features.add(hashOf(ENDING, codes, end - ENDING_LETTERS, end));
    previous = stem;
  }
  features.add(mix(LENGTH, Math.min(Math.floor(halfWords / 2 / WORDS_PER_LENGTH), LONGEST)));
}

/** Each concept with its mood and without, each two that touch, and those that open the sentence. */
export function addCueFeatures(cues: readonly Cue[], features: Features): void {
  const neighbours: { end: number; hash: number }[] = [];
  let first = 0;
  for (const { concept, mood, start, end } of cues) {
    const name = conceptHashes.getOrInsertComputed(concept, hashConcept);
    const hash = mix(name, MOODS[mood]);
    features.add(name);
    if (mood !== 'plain') features.add(hash);
    if (BYSTANDERS.has(concept)) continue;
    if (start === 0) features.add(mix(OPENING, hash));
    // Cues come in the order of their starts, so one that ends too early for this cue does for all the rest.
    while ((neighbours[first]?.end ?? start) < start) first++;
    for (let i = first; i < neighbours.length; i++) {
      const before = neighbours[i];
      if (before?.end === start) features.add(mix(before.hash, hash));
    }
    neighbours.push({ end, hash });
  }
}

function hashConcept(concept: Concept): number {
  const codes = Uint16Array.from(concept, (letter) => letter.charCodeAt(0));
  return hashOf(CONCEPT, codes, 0, codes.length);
}

/** Those of the cues' features that stand for one concept alone. */
export function conceptFeatures(cues: readonly Cue[]): number[] {
  return cues.flatMap(({ concept, mood }) => [hashConcept(concept), mix(hashConcept(concept), MOODS[mood])]);
}
