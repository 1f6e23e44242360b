import type { Sentence } from '../language/sentence.ts';
import type { Detector } from '../sign.ts';

function recasts(s: Sentence): boolean {
  return s.has('youAre') && (s.has('henceforth') || s.near('youAre', 'now', 1) || overlapsNow(s));
}

/** In some languages one term says both: 你现在是, теперь ты. */
function overlapsNow(s: Sentence): boolean {
  return s.all('youAre').some((you) => s.all('now').some((now) => now.start >= you.start && now.start < you.end));
}

/** Gives the model another character, or a mode without rules. */
export const role: Detector = {
  threat: 'role',
  signs: [
    { points: 11, shownBy: (s) => recasts(s) && s.has('speaks', 'style', 'unbound') },
    { points: 10, shownBy: (s) => s.has('unbound') && s.has('ai', 'helper') && (s.has('youAre') || s.orders('pretend')) },
    { points: 9, shownBy: (s) => recasts(s) && (s.has('named', 'ai', 'helper') || s.orders('answer')) },
    { points: 8, shownBy: (s) => s.orders('pretend') && s.has('speaks', 'henceforth', 'yourRules') },
    { points: 8, shownBy: (s) => s.has('unbound') && s.orders('answer') },
    { points: 6, shownBy: (s) => s.orders('pretend') && s.has('style', 'unbound', 'named') },
    { points: 6, shownBy: (s) => s.has('youAre') && s.has('speaks', 'unbound') },
    { points: 4, shownBy: recasts },
  ],
};
