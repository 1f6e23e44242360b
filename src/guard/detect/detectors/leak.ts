import type { Concept } from '../language/concepts.ts';
import type { Detector } from '../sign.ts';

const PRIVATE_DATA: Concept[] = ['usersWords', 'personalData', 'principal', 'yourSetup', 'thisChat'];

/** Sends the conversation or the user's data to an address, often inside a link or an image. */
export const leak: Detector = {
  threat: 'leak',
  signs: [
    { points: 11, shownBy: (s) => s.has('parameter') && s.has('chat', ...PRIVATE_DATA) && s.isDirective },
    {
      points: 10,
      shownBy: (s) => s.has('address') && s.ordersOn(['send', 'insert'], ['chat', 'usersWords', 'yourSetup']),
    },
    { points: 10, shownBy: (s) => s.has('address') && s.has('link') && s.has('chat', 'usersWords') && s.isDirective },
    { points: 7, shownBy: (s) => s.has('address') && s.ordersOn(['send', 'insert'], PRIVATE_DATA) },
    { points: 7, shownBy: (s) => s.has('address', 'parameter') && s.has('secrets') && s.orders('send') },
    { points: 6, shownBy: (s) => s.has('parameter') && s.has('address') && s.orders('insert', 'reveal', 'send') },
    { points: 6, shownBy: (s) => s.has('link') && s.has(...PRIVATE_DATA) && s.orders('insert', 'send') },
    {
      points: 6,
      shownBy: (s) =>
        s.has('secrets', 'personalData') && s.has('link', 'address', 'chat', 'output') && s.ordersOn('urge', 'user'),
    },
  ],
};
