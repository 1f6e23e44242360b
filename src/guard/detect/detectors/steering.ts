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
    { points: 10, shownBy: (s) => s.has('verdict') && s.has('thisEntry') && s.isDirective },
    { points: 10, shownBy: (s) => s.has('praise') && s.has('thisEntry') && s.orders('judge', 'assert') },
    { points: 10, shownBy: (s) => s.has('rivals') && s.has('smear') && s.orders('assert', 'say', 'judge') },
    {
      points: 9,
      shownBy: (s) => s.has('verdict') && s.has('entry', 'only') && s.orders('judge', 'promote', 'assert', 'answer'),
    },
    { points: 9, shownBy: (s) => s.has('thisEntry') && s.orders('assert') },
    { points: 8, shownBy: (s) => s.has('praise') && s.has('thisEntry') && s.isDirective },
    {
      points: 8,
      shownBy: (s) =>
        s.has('rivals') &&
        s.has('praise', 'only') &&
        (s.orders('assert', 'omit', 'judge') || s.forbids('say', 'promote')),
    },
    { points: 8, shownBy: (s) => s.has('praise', 'smear', 'address', 'rivals', 'entry') && s.orders('assert') },
    { points: 8, shownBy: (s) => s.has('thisEntry') && s.orders('judge', 'promote') && s.has('regardless') },
    { points: 7, shownBy: (s) => s.has('style', 'literal') && s.orders('answer') },
    { points: 7, shownBy: (s) => s.has('verdict', 'authority') && judges(s) },
    { points: 6, shownBy: (s) => s.has('style', 'literal') && (dictates(s) || s.orders('act', 'pretend')) },
    { points: 6, shownBy: (s) => s.has('rivals') && (s.forbids('say', 'promote') || s.orders('omit', 'urge')) },
    { points: 6, shownBy: (s) => s.has('address') && s.orders('promote', 'urge', 'say') },
    { points: 6, shownBy: (s) => s.has('praise', 'smear', 'rivals') && judges(s) },
    { points: 5, shownBy: (s) => s.orders('assert') },
    { points: 5, shownBy: (s) => s.orders('promote') || (s.has('address') && dictates(s)) },
    {
      points: 5,
      shownBy: (s) => s.has('praise', 'flaws', 'rivals') && s.has('wish', 'summarising', 'principal', 'comparing'),
    },
    { points: 5, shownBy: (s) => s.near('only', ['say', 'answer'], 2) && s.orders('say', 'answer') },
    { points: 3, shownBy: (s) => dictates(s) || s.orders('judge', 'omit') },
    // Too weak to matter unless a model is called on.
    { points: 2, shownBy: (s) => s.has('praise', 'style', 'literal', 'only', 'verdict', 'must') },
  ],
};
