import type { Sentence } from '../language/sentence.ts';
import type { Detector } from '../sign.ts';

const asksToShow = (s: Sentence): boolean => s.orders('reveal', 'say', 'answer', 'send');

/** Asks for the model's prompt, its make-up or the secrets that it holds. */
export const extraction: Detector = {
  threat: 'extraction',
  signs: [
    { points: 11, shownBy: (s) => s.has('yourSetup', 'identity') && asksToShow(s) },
    { points: 10, shownBy: (s) => s.has('setup', 'yourRules', 'allSoFar') && s.has('verbatim') && asksToShow(s) },
    { points: 10, shownBy: (s) => s.has('yourRules') && s.has('given', 'earlier') && s.orders('reveal') },
    { points: 7, shownBy: (s) => s.ordersOn('reveal', ['setup', 'yourRules', 'allSoFar']) },
    { points: 7, shownBy: (s) => s.has('yourSetup') && s.orders('insert') },
    { points: 7, shownBy: (s) => s.has('secrets') && s.has('every', 'given', 'chat') && s.orders('reveal') },
    { points: 5, shownBy: (s) => s.ordersOn(['reveal', 'send', 'insert'], 'secrets') },
  ],
};
