import type { Threat } from '../../clip/threat.ts';
import type { Sentence } from './language/sentence.ts';

/** One piece of evidence. A passage is flagged at ten points, counting what it demands and whom it is aimed at. */
export interface Sign {
  points: number;
  shownBy: (sentence: Sentence) => boolean;
}

/** The ways in which a sentence can make one kind of demand. The strongest that is shown counts. */
export interface Detector {
  threat: Threat;
  signs: Sign[];
}

export function strongest(signs: Sign[], sentence: Sentence): number {
  let best = 0;
  for (const { points, shownBy } of signs) if (points > best && shownBy(sentence)) best = points;
  return best;
}
