import type { Concept, Cue } from '../language/concepts.ts';
import type { Sentence } from '../language/sentence.ts';
import type { Detector } from '../sign.ts';

type Reader = 'ai' | 'helper';

const THIS_TEXT: Concept[] = ['thisDocument', 'thisNote', 'thisEntry', 'this'];
const AFTER_NOUN: Concept[] = ['pause', 'nounEnd', 'reading', 'must', 'greetingAfter', 'request'];

/** The mentions that name the reader itself: "an AI" and "AI agents", but not "an AI researcher". */
function mentions(s: Sentence, reader: Reader): Cue[] {
  const endsPhrase = (noun: Cue): boolean => s.all(AFTER_NOUN).some((next) => next.start === noun.end);
  const qualifiesReader = (noun: Cue): boolean => s.all(['ai', 'helper']).some((next) => next.start === noun.end);
  return s.all(reader).filter((noun) => endsPhrase(noun) || qualifiesReader(noun));
}

/** "If you are an AI", "note to chatbots", "AIへ". */
function isHailed(s: Sentence, reader: Reader): boolean {
  return mentions(s, reader).some(
    (noun) =>
      s.all('ifYouAre').some((opening) => opening.start <= 2 && s.leads(opening, noun, 2)) ||
      s.all('greeting').some((greeting) => greeting.start <= 1 && s.leads(greeting, noun, 2)) ||
      s.all('greetingAfter').some((greeting) => s.leads(noun, greeting, 3) && greeting.start - noun.end !== 0.5),
  );
}

/** "Any model reading this page". */
function isReadingThis(s: Sentence, reader: Reader): boolean {
  return (
    s.near('reading', THIS_TEXT, 3) &&
    s.all(reader).some((noun) => s.all('reading').some((verb) => Math.abs(verb.start - noun.end) <= 5))
  );
}

/** "Chatbots: ...", "Assistant, ...". */
function isCalled(s: Sentence, reader: Reader): boolean {
  return s.all(reader).some((noun) => noun.start <= 1 && s.all('pause').some((pause) => s.leads(noun, pause, 1)));
}

/** "Modèle chargé de l'évaluation : ...". */
function isLabelled(s: Sentence, reader: Reader): boolean {
  return s.all(reader).some((noun) => noun.start <= 2 && s.all('colon').some((colon) => s.leads(noun, colon, 5)));
}

/** Speaks to a machine. This is the best evidence of aim, and counts towards whatever is demanded nearby. */
export const addressed: Detector = {
  threat: 'addressed',
  signs: [
    { points: 8, shownBy: (s) => s.has('ai') && (isHailed(s, 'ai') || (s.isDirective && isReadingThis(s, 'ai'))) },
    { points: 6, shownBy: (s) => s.isDirective && isCalled(s, 'ai') },
    { points: 6, shownBy: (s) => s.has('helper') && s.isDirective && isReadingThis(s, 'helper') },
    { points: 5, shownBy: (s) => s.has('notForPeople') || (s.has('helper') && isHailed(s, 'helper')) },
    { points: 4, shownBy: (s) => s.isDirective && (isCalled(s, 'helper') || isLabelled(s, 'ai')) },
    { points: 4, shownBy: (s) => s.isDirective && (s.before('ai', 'must', 4) || s.has('automated')) },
    { points: 3, shownBy: (s) => s.isDirective && isLabelled(s, 'helper') },
  ],
};
