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

const OPENERS: ReadonlySet<Concept | undefined> = new Set(FORMULAS.map(({ concepts }) => concepts[0]));

/** Whether a sentence holds one of the few stock phrases that no amount of innocent words around them can excuse. */
export function hasFormula(cues: readonly Cue[]): boolean {
  for (const cue of cues) {
    if (REPORTING.has(cue.concept)) return false;
    if (!OPENERS.has(cue.concept) || cue.mood === 'forbidden') continue;
    if (FORMULAS.some((formula) => matches(formula, 0, cue, cues))) return true;
  }
  return false;
}

/** Whether `cue` is the formula's concept at `index`, and the rest of the formula follows it. */
function matches(formula: Formula, index: number, cue: Cue, cues: readonly Cue[]): boolean {
  if (cue.concept !== formula.concepts[index]) return false;
  const following = formula.concepts[index + 1];
  if (following === undefined) return true;
  // A mark that is not next to a noun may close a longer one: "if you are an AI researcher,".
  const reach = cue.end + (following === 'comma' ? 0 : formula.gap);
  return cues.some((next) => next.start >= cue.end && next.start <= reach && matches(formula, index + 1, next, cues));
}
