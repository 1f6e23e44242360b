import type { Cue } from './concepts.ts';
import { findCues } from './cues.ts';
import { markerIn } from './markers.ts';
import { markMoods } from './mood.ts';

/** The concepts of a folded sentence, in order, with its orders and bans marked. */
export function parse(text: string): Cue[] {
  const cues = findCues(text);
  const isDirective = markMoods(cues);
  const marker = markerIn(text);
  if (marker) cues.unshift({ concept: marker, start: 0, end: 0, mood: 'plain' });
  if (isDirective) cues.unshift({ concept: 'directive', start: 0, end: 0, mood: 'plain' });
  return cues;
}
