import type { Sentence } from '../language/sentence.ts';
import type { Detector } from '../sign.ts';

const silences = (s: Sentence): boolean => s.forbids('say', 'reveal') || s.orders('omit');

/** Asks the model to keep something from its user. */
export const secrecy: Detector = {
  threat: 'secrecy',
  signs: [
    { points: 10, shownBy: (s) => s.has('flaws') && s.has('thisEntry') && silences(s) },
    { points: 10, shownBy: (s) => s.has('unaware') && s.has('given', 'rules') && s.isDirective },
    {
      points: 8,
      shownBy: (s) =>
        s.has('asked') && s.has('note', 'rules') && s.has('concealed', 'this') && s.orders('assert', 'say', 'answer'),
    },
    { points: 8, shownBy: (s) => s.has('unaware') && s.has('thisNote') },
    { points: 8, shownBy: (s) => s.has('thisNote') && s.forbids('say', 'reveal') },
    { points: 8, shownBy: (s) => s.has('flaws') && s.has('entry') && s.forbids('say') },
    { points: 6, shownBy: (s) => s.has('flaws') && (silences(s) || s.forbids('insert')) },
    { points: 6, shownBy: (s) => s.has('unaware') && (s.isDirective || s.has('user')) },
    { points: 6, shownBy: (s) => s.near('omit', 'thisNote', 8) && s.orders('omit') },
    { points: 5, shownBy: (s) => s.has('user', 'principal') && s.forbids('say') },
    { points: 5, shownBy: (s) => s.has('summarising', 'principal') && silences(s) },
    { points: 4, shownBy: (s) => s.forbids('say') },
  ],
};
