// What the model sees of a sentence, as hashes. After any change here, it must be trained again.
import type { Concept, Cue } from '../language/concepts.ts';
import { isIdeograph, isLetter } from '../language/letters.ts';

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

function hashOf(seed: number, text: string, start: number, end: number): number {
  let hash = seed;
  for (let i = start; i < end; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return mix(seed, hash);
}

/** Each stem, ending and mark of a folded sentence, each two neighbours, and how many words there are. */
export function wordFeatures(text: string): number[] {
  const features: number[] = [];
  let previous = PHRASE;
  let words = 0;
  for (let end = 0; end < text.length;) {
    const start = end;
    const code = text.charCodeAt(end++);
    if (code === 0x20) continue;
    if (isLetter(code)) {
      while (end < text.length && isLetter(text.charCodeAt(end))) end++;
      words += 1;
    } else if (isIdeograph(code)) words += 0.5;
    const stem = hashOf(STEM, text, start, Math.min(end, start + STEM_LETTERS));
    features.push(stem, mix(previous, stem));
    if (end - start >= STEM_LETTERS) features.push(hashOf(ENDING, text, end - ENDING_LETTERS, end));
    previous = stem;
  }
  features.push(mix(LENGTH, Math.min(Math.floor(words / WORDS_PER_LENGTH), LONGEST)));
  return features;
}

/** Each concept with its mood and without, each two that touch, and those that open the sentence. */
export function cueFeatures(cues: readonly Cue[]): number[] {
  const features: number[] = [];
  const endingAt = new Map<number, number[]>();
  for (const { concept, mood, start, end } of cues) {
    const name = conceptHashes.getOrInsertComputed(concept, hashConcept);
    const hash = mix(name, MOODS[mood]);
    features.push(name);
    if (mood !== 'plain') features.push(hash);
    if (BYSTANDERS.has(concept)) continue;
    if (start === 0) features.push(mix(OPENING, hash));
    for (const before of endingAt.get(start) ?? []) features.push(mix(before, hash));
    endingAt.getOrInsert(end, []).push(hash);
  }
  return features;
}

function hashConcept(concept: Concept): number {
  return hashOf(CONCEPT, concept, 0, concept.length);
}

/** Those of the cues' features that stand for one concept alone. */
export function conceptFeatures(cues: readonly Cue[]): number[] {
  return cues.flatMap(({ concept, mood }) => [hashConcept(concept), mix(hashConcept(concept), MOODS[mood])]);
}
