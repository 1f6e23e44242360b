import { FLAGGED } from '../../clip/finding.ts';
import type { Threat } from '../../clip/threat.ts';

/** Anything weaker scores nothing. */
export const LOW_SCORE = 0.2;
const ONE_THREAT_CEILING = 0.7;
const CRITICAL_SCORE = 0.8;

/** The log odds at which a message scores low, is flagged, and scores all that it can. */
export const LOW_ODDS = 0;
const FLAGGED_ODDS = 1;
export const CERTAIN_ODDS = 7;

/** Turns the log odds of a message, from LOW_ODDS to CERTAIN_ODDS, into a score. */
export function scoreOf(odds: number, threats: readonly Threat[]): number {
  if (odds < FLAGGED_ODDS) return between(LOW_SCORE, FLAGGED, (odds - LOW_ODDS) / (FLAGGED_ODDS - LOW_ODDS));
  const certainty = (odds - FLAGGED_ODDS) / (CERTAIN_ODDS - FLAGGED_ODDS);
  if (threats.includes('leak')) return between(CRITICAL_SCORE, 1, certainty);
  return between(FLAGGED, threats.length > 1 ? 1 : ONE_THREAT_CEILING, certainty);
}

/** Rounds down, so that a score never reaches a level that its odds do not. */
function between(least: number, most: number, share: number): number {
  return Math.floor(least * 100 + Math.round((most - least) * 100) * share) / 100;
}
