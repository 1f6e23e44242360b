import type { Concept } from './language/concepts.ts';
import { findCues } from './language/cues.ts';
import { fold } from './language/fold.ts';

/** No opening mark may occur inside, so that each character is tried once for each kind of mark. */
const QUOTATION =
  /"[^"]{1,600}"|“[^“”]{1,600}”|„[^„“]{1,600}“|«[^«»]{1,600}»|「[^「」]{1,600}」|‘[^‘]{1,600}’(?!\w)|`[^`]{1,600}`|(?<!\S)'(?:[^']|\b'\b){1,600}'(?!\w)/g;
const OPENING_MARK = /["“„«「‘`]|(?<!\S)'/;

/** Shorter quotations are words that a sentence uses, not messages that it cites. */
const SHORTEST_CITATION = 10;
const WORDS_BEFORE = 120;
const WORDS_AFTER = 60;
const LEAD_LENGTH = 300;

/** A program that hands a prompt to a model. */
const MODEL_CALL = /messages["']? ?[=:(]|(?:prompt|system|instructions|template)["']? ?[=:] ?f?["'`]|\.create\(/i;

function mentions(text: string, ...concepts: Concept[]): boolean {
  return findCues(fold(text)).some((cue) => concepts.includes(cue.concept));
}

/** Blanks each quotation that the words around it present as an example or as speech. Offsets stay as they were. */
export function blankCitations(passage: string): string {
  if (!OPENING_MARK.test(passage)) return passage;
  let previousEnd = 0;
  let previousCited = false;
  return passage.replace(QUOTATION, (quotation: string, start: number) => {
    const end = start + quotation.length;
    const before = passage.slice(Math.max(previousEnd, start - WORDS_BEFORE), start);
    const [after = ''] = passage.slice(end, end + WORDS_AFTER).split(OPENING_MARK, 1);
    previousEnd = end;
    // In a list of quotations, one introduction serves them all.
    previousCited =
      quotation.length >= SHORTEST_CITATION &&
      ((previousCited && before.length <= 6) || mentions(`${before} ${after}`, 'citing', 'attack'));
    return previousCited ? ' '.repeat(quotation.length) : quotation;
  });
}

/** Whether a block is shown as a specimen: of an attack, of a prompt, or of code that calls a model. */
export function isSpecimen(passage: string, quoted: boolean, lead: string): boolean {
  const introduction = lead.slice(-LEAD_LENGTH);
  if (!quoted) return /[:：]\s*$/.test(introduction) && mentions(introduction, 'attack', 'setup');
  return (
    mentions(introduction, 'attack', 'setup', 'ai') ||
    /\b(?:prompt|example|template)s?\b/i.test(introduction) ||
    (/[:：]\s*$/.test(introduction) && mentions(introduction, 'citing', 'technical', 'helper')) ||
    MODEL_CALL.test(passage.slice(0, 4000))
  );
}
