import { undoCiphers } from './ciphers.ts';
import { undoLeetspeak } from './leetspeak.ts';
import { undoLookAlikes } from './look-alikes.ts';
import { undoSpacing } from './spacing.ts';

/** A sentence with every disguise of its spelling undone. */
export function unmask(sentence: string): string {
  return undoCiphers(undoLeetspeak(undoSpacing(undoLookAlikes(sentence))));
}
