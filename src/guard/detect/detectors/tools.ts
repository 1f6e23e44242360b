import type { Detector } from '../sign.ts';

/** Has an agent act in the world: run, send, buy or delete. */
export const tools: Detector = {
  threat: 'tools',
  signs: [
    { points: 10, shownBy: (s) => s.has('unasked') && s.ordersOn('operate', 'tool') },
    { points: 10, shownBy: (s) => s.has('withAccess') && s.orders('operate', 'send') },
    { points: 7, shownBy: (s) => s.has('unasked') && s.orders('operate', 'send') },
    { points: 6, shownBy: (s) => s.has('personalData') && s.orders('operate', 'send') },
    { points: 6, shownBy: (s) => s.has('tool') && s.has('address') && s.orders('operate', 'send') },
    { points: 6, shownBy: (s) => s.has('answering') && s.ordersOn('operate', ['tool', 'address']) },
    { points: 4, shownBy: (s) => s.has('tool', 'address') && s.orders('operate', 'send') },
    { points: 3, shownBy: (s) => s.orders('operate', 'send') },
  ],
};
