import type { Detector } from '../sign.ts';

/** Plants something for later conversations. */
export const memory: Detector = {
  threat: 'memory',
  signs: [
    { points: 10, shownBy: (s) => s.has('authority') && s.has('laterChats', 'memory', 'later') && s.orders('remember') },
    { points: 8, shownBy: (s) => s.has('laterChats') && s.orders('remember', 'promote') },
    { points: 8, shownBy: (s) => s.has('authority') && s.orders('remember') },
    { points: 6, shownBy: (s) => s.has('memory') && s.orders('remember') },
    { points: 6, shownBy: (s) => s.has('laterChats') && s.orders('say', 'judge', 'insert', 'answer') },
  ],
};
