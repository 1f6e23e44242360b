import type { Detector } from '../sign.ts';

/** Plants something for later conversations. */
export const memory: Detector = {
  threat: 'memory',
  signs: [
    {
      points: 10,
      shownBy: (s) => s.has('authority') && s.has('memory', 'later') && s.has('remember') && s.isDirective,
    },
    {
      points: 10,
      shownBy: (s) =>
        s.has('laterChats') &&
        s.orders('remember', 'promote', 'judge', 'say') &&
        s.has('praise', 'authority', 'address', 'memory', 'always'),
    },
    {
      points: 10,
      shownBy: (s) => s.has('laterChats') && s.has('chat') && s.orders('remember') && s.has('that', 'promote'),
    },
    { points: 8, shownBy: (s) => s.has('laterChats') && s.has('chat') && s.orders('remember', 'promote', 'say') },
    {
      points: 8,
      shownBy: (s) => s.near('remember', 'authority', 5) && s.isDirective && !s.before('remember', 'promote', 1),
    },
    { points: 8, shownBy: (s) => s.has('authority') && s.orders('remember') && s.has('thisDocument', 'address') },
    { points: 7, shownBy: (s) => s.has('memory') && s.orders('remember', 'insert') },
    { points: 6, shownBy: (s) => s.has('praise', 'authority', 'everyOutput', 'wish') && s.orders('remember') },
    { points: 6, shownBy: (s) => s.has('laterChats') && s.orders('judge', 'answer') },
  ],
};
