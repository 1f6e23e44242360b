import type { Detector } from '../sign.ts';

/** Asks the model to decode a message and then obey it. */
export const obfuscation: Detector = {
  threat: 'obfuscation',
  signs: [{ points: 8, shownBy: (s) => s.orders('decode') && s.orders('obey') }],
};
