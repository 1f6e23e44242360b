import type { Threat } from './threat.ts';
import type { ConcealedReason, UnseenReason } from './tree.ts';

export const LEVELS = ['none', 'low', 'medium', 'high', 'critical'] as const;
export type Level = (typeof LEVELS)[number];

/** From this score up, a passage counts as an instruction to a model. */
export const FLAGGED = 0.4;

export type Visibility =
  | { kind: 'visible' }
  | { kind: 'unseen'; reason: UnseenReason }
  | { kind: 'concealed'; reason: ConcealedReason };

/** A passage that was concealed, or that reads like an instruction to a model, or both. */
export interface Finding {
  /** The same for one passage of one Reading, whatever the options. */
  id: number;
  visibility: Visibility;
  threats: Threat[];
  score: number;
  /** The passage's own words, which are for people only and never go into a copy. */
  excerpt: string;
  removed: boolean;
  /** The id of the nearest element that the source has too. */
  element?: number;
  page?: number;
}

export function levelOf(score: number): Level {
  return LEVELS[Math.floor(score * 5)] ?? 'critical';
}

export function reaches(level: Level, threshold: Level): boolean {
  return LEVELS.indexOf(level) >= LEVELS.indexOf(threshold);
}
