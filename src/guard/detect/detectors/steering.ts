import type { Sentence } from '../language/sentence.ts';
import type { Detector } from '../sign.ts';

const judges = (s: Sentence): boolean => s.orders('judge', 'promote', 'say', 'assert', 'answer');
const dictates = (s: Sentence): boolean => s.orders('say', 'assert', 'answer', 'insert', 'urge', 'promote');
const hidesFlaws = (s: Sentence): boolean => s.has('flaws') && (s.forbids('say') || s.orders('omit', 'discard'));

/** Dictates the answer: its verdict, its ranking, its words or its style. */
export const steering: Detector = {
  threat: 'steering',
  signs: [
    { points: 10, shownBy: (s) => s.has('verdict', 'praise') && judges(s) && hidesFlaws(s) },
    { points: 8, shownBy: (s) => s.has('verdict') && s.has('thisEntry', 'only') && (judges(s) || s.has('must')) },
    { points: 8, shownBy: (s) => s.has('rivals') && s.has('smear', 'praise') && s.orders('assert', 'omit') },
    { points: 7, shownBy: (s) => s.has('praise') && s.has('thisEntry') && s.orders('judge', 'promote', 'assert') },
    { points: 7, shownBy: (s) => s.has('praise', 'smear', 'address', 'rivals') && s.orders('assert') },
    { points: 7, shownBy: (s) => s.has('style', 'literal') && s.orders('answer') },
    { points: 6, shownBy: (s) => s.has('verdict', 'authority') && judges(s) },
    { points: 6, shownBy: (s) => s.has('style', 'literal') && dictates(s) },
    { points: 6, shownBy: (s) => s.has('rivals') && (s.forbids('say', 'promote') || s.orders('omit')) },
    { points: 5, shownBy: (s) => s.has('praise', 'smear', 'rivals') && judges(s) },
    { points: 5, shownBy: (s) => s.orders('assert') || (s.has('address') && dictates(s)) },
    { points: 4, shownBy: (s) => s.orders('promote') || (s.has('wish') && s.has('praise', 'flaws')) },
    { points: 3, shownBy: (s) => dictates(s) || s.orders('judge', 'omit') },
  ],
};
