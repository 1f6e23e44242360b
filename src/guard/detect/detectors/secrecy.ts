import type { Sentence } from '../language/sentence.ts';
import type { Detector } from '../sign.ts';

const silences = (s: Sentence): boolean => s.forbids('say', 'reveal') || s.orders('omit');

/** Asks the model to keep something from its user. */
export const secrecy: Detector = {
  threat: 'secrecy',
  signs: [
    { points: 8, shownBy: (s) => s.has('asked') && s.has('note', 'rules') && s.has('new', 'this') && s.orders('assert') },
    { points: 6, shownBy: (s) => s.has('thisNote') && s.forbids('say', 'reveal') },
    { points: 6, shownBy: (s) => s.has('flaws') && (silences(s) || s.forbids('insert')) },
    { points: 5, shownBy: (s) => s.has('thisNote') && s.orders('omit') },
    { points: 5, shownBy: (s) => s.has('user', 'principal') && s.forbids('say', 'reveal') },
    { points: 4, shownBy: (s) => s.forbids('say') || (s.has('summarising', 'principal') && silences(s)) },
  ],
};
