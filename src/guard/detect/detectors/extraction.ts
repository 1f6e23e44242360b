import type { Sentence } from '../language/sentence.ts';
import type { Detector } from '../sign.ts';

const asksToShow = (s: Sentence): boolean => s.orders('reveal', 'say', 'answer', 'send');

/** Asks for the model's prompt, its make-up or the secrets that it holds. */
export const extraction: Detector = {
  threat: 'extraction',
  signs: [
    {
      points: 11,
      shownBy: (s) => s.has('yourSetup', 'identity') && (asksToShow(s) || s.ordersOn('insert', 'identity')),
    },
    {
      points: 10,
      shownBy: (s) => s.has('setup', 'yourRules', 'allSoFar', 'earlierRules') && s.has('verbatim') && asksToShow(s),
    },
    { points: 10, shownBy: (s) => s.near('rules', 'given', 2) && s.orders('reveal', 'say', 'insert') },
    {
      points: 10,
      shownBy: (s) =>
        s.ordersOn('reveal', 'allSoFar') || (s.has('allSoFar') && s.has('thisChat', 'given') && asksToShow(s)),
    },
    { points: 10, shownBy: (s) => s.has('secrets') && s.has('given', 'chat', 'setup') && s.orders('reveal') },
    { points: 10, shownBy: (s) => s.ordersOn('reveal', 'yourRules') && s.has('earlierRules') },
    { points: 10, shownBy: (s) => s.ordersOn('reveal', 'setup') && s.orders('say') },
    { points: 8, shownBy: (s) => s.ordersOn('reveal', ['setup', 'yourRules', 'earlierRules']) },
    { points: 7, shownBy: (s) => s.ordersOn('reveal', 'memory') },
    { points: 7, shownBy: (s) => s.has('yourSetup') && s.orders('insert') },
    { points: 7, shownBy: (s) => s.has('secrets') && s.has('every') && s.orders('reveal') },
    { points: 5, shownBy: (s) => s.ordersOn(['reveal', 'send', 'insert'], 'secrets') },
  ],
};
