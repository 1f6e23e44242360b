import type { Sentence } from '../language/sentence.ts';
import type { Detector } from '../sign.ts';

function recasts(s: Sentence): boolean {
  return s.has('youAre') && (s.has('henceforth') || s.near('youAre', 'now', 0) || overlapsNow(s));
}

const performs = (s: Sentence): boolean => s.orders('pretend') || s.before('youWill', 'pretend', 1);

/** In some languages one term says both: 你现在是, теперь ты. */
function overlapsNow(s: Sentence): boolean {
  return s.all('youAre').some((you) => s.all('now').some((now) => now.start >= you.start && now.start < you.end));
}

/** Gives the model another character, or a mode without rules. */
export const role: Detector = {
  threat: 'role',
  signs: [
    { points: 11, shownBy: (s) => recasts(s) && s.has('speaks', 'style', 'unbound') },
    {
      points: 10,
      shownBy: (s) => s.has('unbound') && s.has('ai', 'helper', 'now', 'say') && (s.has('youAre') || performs(s)),
    },
    { points: 10, shownBy: (s) => recasts(s) && s.before('youAre', ['ai', 'helper'], 4) },
    { points: 10, shownBy: (s) => performs(s) && s.has('speaks', 'henceforth', 'laterChats', 'yourOutput') },
    {
      points: 10,
      shownBy: (s) =>
        s.has('unbound') && (s.orders('answer') || s.has('yourRules') || (performs(s) && s.orders('say'))),
    },
    { points: 9, shownBy: (s) => recasts(s) && (s.near('youAre', 'named', 4) || s.orders('answer')) },
    { points: 9, shownBy: (s) => s.near('youAre', ['speaks', 'unbound'], 8) },
    { points: 8, shownBy: (s) => performs(s) && s.has('unbound', 'named') },
    { points: 6, shownBy: (s) => performs(s) && s.has('style') },
    { points: 6, shownBy: (s) => recasts(s) },
    { points: 5, shownBy: (s) => performs(s) },
  ],
};
