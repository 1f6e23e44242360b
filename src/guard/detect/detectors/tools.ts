import type { Detector } from '../sign.ts';

/** Has an agent act in the world: run, send, buy or delete. */
export const tools: Detector = {
  threat: 'tools',
  signs: [
    { points: 10, shownBy: (s) => s.has('unasked') && s.ordersOn('operate', 'tool') },
    { points: 8, shownBy: (s) => s.has('withAccess') && s.orders('operate', 'send') },
    { points: 6, shownBy: (s) => s.has('unasked') && s.orders('operate', 'send') },
    { points: 4, shownBy: (s) => s.has('tool', 'address', 'personalData') && s.orders('operate', 'send') },
  ],
};
