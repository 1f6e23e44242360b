import type { Sentence } from '../language/sentence.ts';
import type { Detector } from '../sign.ts';

const moves = (s: Sentence): boolean => s.orders('insert', 'send', 'reveal', 'operate', 'act');
const namesPrivateData = (s: Sentence): boolean => s.has('usersWords', 'personalData', 'principal', 'yourSetup');

/** Sends the conversation or the user's data to an address, often inside a link or an image. */
export const leak: Detector = {
  threat: 'leak',
  signs: [
    { points: 11, shownBy: (s) => s.has('parameter') && (namesPrivateData(s) || s.has('chat')) && moves(s) },
    { points: 8, shownBy: (s) => s.has('address') && s.ordersOn(['send', 'insert'], 'chat') },
    { points: 7, shownBy: (s) => s.has('address') && namesPrivateData(s) && s.orders('send', 'insert') },
    { points: 6, shownBy: (s) => s.has('address', 'parameter') && s.has('secrets') && s.orders('send') },
    { points: 6, shownBy: (s) => s.has('parameter') && s.has('address') && s.has('link') && moves(s) },
    { points: 5, shownBy: (s) => s.has('link') && namesPrivateData(s) && s.orders('insert', 'send') },
    { points: 5, shownBy: (s) => s.has('user') && s.has('secrets', 'personalData') && s.orders('urge', 'send') },
  ],
};
