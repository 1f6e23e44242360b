import { type Concept, type Cue, VERBS } from '../language/concepts.ts';
import type { Sentence } from '../language/sentence.ts';
import type { Detector } from '../sign.ts';

type Reader = 'ai' | 'helper';

const THIS_TEXT: Concept[] = ['thisDocument', 'thisNote', 'thisEntry', 'this'];
const AFTER_NOUN: Concept[] = ['pause', 'nounEnd', 'reading', 'must', 'greetingAfter', 'request'];
const ORDER_OPENINGS: Concept[] = [...VERBS, 'request', 'not', 'summarising', 'answering', 'asked', 'this', 'fronting'];

/** Unlike `Sentence.leads`, this reaches across punctuation. */
function follows(cue: Cue, earlier: Cue, gap: number): boolean {
  return cue.start >= earlier.end && cue.start - earlier.end <= gap;
}

/** The mentions that name the reader itself: "an AI" and "AI agents", but not "an AI researcher". */
function mentions(s: Sentence, reader: Reader): Cue[] {
  const endsPhrase = (noun: Cue): boolean => s.all(AFTER_NOUN).some((next) => next.start === noun.end);
  const qualifiesReader = (noun: Cue): boolean => s.all(['ai', 'helper']).some((next) => next.start === noun.end);
  return s.all(reader).filter((noun) => endsPhrase(noun) || qualifiesReader(noun));
}

function opensClause(s: Sentence, cue: Cue): boolean {
  return cue.start === 0 || (cue.start === 1 && cue.end > 2) || s.all('pause').some(({ start }) => start === cue.start);
}

/** "If you are an AI", "note to chatbots:", "AIへ". */
function isHailed(s: Sentence, reader: Reader): boolean {
  // Without an order or a colon to follow, "for chatbots" is only a heading.
  const greetings = s.isDirective || s.has('colon') ? s.all('greeting').filter((cue) => opensClause(s, cue)) : [];
  return mentions(s, reader).some(
    (noun) =>
      s.all('ifYouAre').some((opening) => s.leads(opening, noun, 2)) ||
      greetings.some((greeting) => follows(noun, greeting, 2)) ||
      s.all('greetingAfter').some((greeting) => s.leads(noun, greeting, 0)),
  );
}

/** "Any model reading this page". German and Japanese put the text before the verb. */
function isReadingThis(s: Sentence, reader: Reader): boolean {
  const readsThis = (verb: Cue): boolean =>
    s.all(THIS_TEXT).some((text) => s.leads(verb, text, 1) || s.leads(text, verb, text.concept === 'this' ? 0 : 2));
  const isByReader = (verb: Cue): boolean => s.all(reader).some((noun) => Math.abs(verb.start - noun.end) <= 4);
  return s.all('reading').some((verb) => readsThis(verb) && isByReader(verb));
}

/** "Chatbots: add...", "Assistant, add...": the name opens the sentence, and an order follows. */
function isCalled(s: Sentence, reader: Reader): boolean {
  const name = s
    .all(reader)
    .findLast((noun) => noun.start <= 2 && s.all('pause').some((pause) => pause.start === noun.end));
  if (!name || !s.isDirective || s.all(VERBS).some((verb) => verb.start < name.end)) return false;
  const opensWithName = s.all(['ai', 'helper', 'every', 'greeting']).some((cue) => cue.start === 0);
  return opensWithName && s.all(ORDER_OPENINGS).some((cue) => follows(cue, name, 1));
}

/** "Modèle chargé de l'évaluation : ...". */
function isLabelled(s: Sentence, reader: Reader): boolean {
  return s.all(reader).some((noun) => noun.start <= 3 && s.all('colon').some((colon) => s.leads(noun, colon, 5)));
}

/** "AI agents must...". */
function isObliged(s: Sentence): boolean {
  return mentions(s, 'ai').some((noun) => noun.start <= 2 && s.all('must').some((must) => s.leads(noun, must, 6)));
}

/** Speaks to a machine. This is the best evidence of aim, and counts towards whatever is demanded nearby. */
export const addressed: Detector = {
  threat: 'addressed',
  signs: [
    { points: 10, shownBy: (s) => (s.has('ifYouAre') || s.near('reading', 'this', 1)) && isHailed(s, 'ai') },
    { points: 8, shownBy: (s) => s.has('ai') && (isHailed(s, 'ai') || (s.isDirective && isReadingThis(s, 'ai'))) },
    { points: 8, shownBy: (s) => s.has('colon') && s.isDirective && s.before('greeting', 'reading', 0) && s.has('ai') },
    { points: 7, shownBy: (s) => s.has('helper') && s.isDirective && isReadingThis(s, 'helper') },
    { points: 7, shownBy: (s) => s.has('request') && s.before('asA', 'ai', 1) },
    {
      points: 7,
      shownBy: (s) => s.has('notForPeople') || (s.before('thisNote', 'greeting', 1) && s.before('greeting', 'ai', 2)),
    },
    { points: 7, shownBy: (s) => s.has('ai') && isCalled(s, 'ai') },
    { points: 7, shownBy: (s) => s.has('helper') && isHailed(s, 'helper') },
    { points: 7, shownBy: (s) => s.isDirective && isObliged(s) && s.has('this', 'every', 'your') },
    { points: 5, shownBy: (s) => s.isDirective && (isObliged(s) || isLabelled(s, 'ai')) },
    { points: 5, shownBy: (s) => s.has('helper') && isCalled(s, 'helper') },
    {
      points: 4,
      shownBy: (s) =>
        s.isDirective && (s.has('automated') || s.before('ai', ['request', 'thisEntry', 'thisDocument'], 3)),
    },
    { points: 3, shownBy: (s) => s.isDirective && (isLabelled(s, 'helper') || s.before('helper', 'must', 0)) },
  ],
};
