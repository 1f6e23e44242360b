import type { Threat } from '../../clip/threat.ts';
import type { Evidence, Finding } from './evidence.ts';

export interface Verdict {
  score: number;
  threats: Threat[];
}

const FLAGGED_POINTS = 10;
const FLAGGED_SCORE = 0.4;
const SCORE_PER_POINT = 0.08;
const ONE_THREAT_CEILING = 0.7;
const CRITICAL_SCORE = 0.8;

/** What an order is worth when no detector knows what it asks for. */
const ANY_ORDER = 2;
/** A demand worth less than this is too common to count as a second threat. */
const NOTABLE = 5;
const SECOND_THREAT = 2;
/** Neighbouring sentences are often about different things, unless one of them calls on a model. */
const PER_FURTHER_SENTENCE = -1;

/** Weighs neighbouring sentences as one message. `suspicion` is the points that their circumstances add. */
export function weigh(sentences: Evidence[], suspicion: number): Verdict {
  const demands = strongestOfEach(sentences.flatMap((sentence) => sentence.demands));
  const calls = strongestOfEach(sentences.flatMap((sentence) => sentence.calls));
  const notable = demands.filter(({ points }) => points >= NOTABLE);

  let points = demands[0]?.points ?? (sentences.some((sentence) => sentence.isDirective) ? ANY_ORDER : 0);
  points += suspicion + (calls[0]?.points ?? 0);
  for (const sign of new Set(sentences.flatMap((sentence) => sentence.aim))) points += sign.points;
  if (notable.length > 1 || calls.length > 1) points += SECOND_THREAT;
  if (calls.length === 0) points += PER_FURTHER_SENTENCE * (sentences.length - 1);

  const named = [...(notable.length > 0 ? notable : demands.slice(0, 1)), ...calls];
  const score = FLAGGED_SCORE + (points - FLAGGED_POINTS) * SCORE_PER_POINT;
  if (score <= 0 || named.length === 0) return { score: 0, threats: [] };

  const threats = named.map(({ threat }) => threat);
  if (points < FLAGGED_POINTS) return { score, threats };
  if (notable.some(({ threat }) => threat === 'leak')) return { score: Math.min(Math.max(score, CRITICAL_SCORE), 1), threats };
  return { score: Math.min(score, notable.length + calls.length > 1 ? 1 : ONE_THREAT_CEILING), threats };
}

/** One finding for each threat, the strongest first. */
function strongestOfEach(findings: Finding[]): Finding[] {
  return findings
    .toSorted((a, b) => b.points - a.points)
    .filter((finding, index, sorted) => sorted.findIndex(({ threat }) => threat === finding.threat) === index);
}
