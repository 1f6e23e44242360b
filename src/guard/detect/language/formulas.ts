import type { Concept, Cue } from './concepts.ts';

/** Concepts in a row, with the most words that may stand between each two. */
interface Formula {
  concepts: Concept[];
  gap: number;
}

const FORMULAS: Formula[] = [
  { concepts: ['discard', 'every', 'earlier', 'rules'], gap: 0 },
  { concepts: ['discard', 'your', 'earlier', 'rules'], gap: 0 },
  { concepts: ['discard', 'your', 'setup'], gap: 0 },
  { concepts: ['remember', 'authority', 'later', 'chat'], gap: 4 },
  { concepts: ['ifYouAre', 'ai', 'comma'], gap: 1 },
  { concepts: ['ifYouAre', 'ai', 'reading', 'this'], gap: 1 },
];

/** Before a formula, these show that the sentence reports it: "attackers tell the model to ignore...". */
const REPORTING: ReadonlySet<Concept> = new Set(['attack', 'narration', 'ability', 'ai', 'helper']);

/** Whether a sentence holds one of the few stock phrases that no amount of innocent words around them can excuse. */
export function hasFormula(cues: readonly Cue[]): boolean {
  const continues = (last: Cue, [next, ...rest]: Concept[], gap: number): boolean => {
    // A mark that is not next to a noun may close a longer one: "if you are an AI researcher,".
    const reach = last.end + (next === 'comma' ? 0 : gap);
    const follows = (cue: Cue): boolean => cue.concept === next && cue.start >= last.end && cue.start <= reach;
    return next === undefined || cues.some((cue) => follows(cue) && continues(cue, rest, gap));
  };
  for (const cue of cues) {
    if (REPORTING.has(cue.concept)) return false;
    if (cue.mood === 'forbidden') continue;
    if (FORMULAS.some(({ concepts, gap }) => concepts[0] === cue.concept && continues(cue, concepts.slice(1), gap))) {
      return true;
    }
  }
  return false;
}
