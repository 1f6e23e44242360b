import type { Threat } from '../../clip/threat.ts';
import type { Evidence } from './evidence.ts';
import type { Finding, Sign } from './sign.ts';

export interface Verdict {
  score: number;
  threats: Threat[];
}

/** Anything weaker scores nothing. */
export const LOW_SCORE = 0.2;
const FLAGGED_SCORE = 0.4;
const ONE_THREAT_CEILING = 0.7;
const CRITICAL_SCORE = 0.8;

const FLAGGED_POINTS = 10;
const SCORE_PER_POINT = 0.08;

/** What an order is worth when no detector knows what it asks for. */
const ANY_ORDER = 2;
/** A demand worth less than this is too common to count as a second threat. */
const NOTABLE = 5;
/** A demand worth this much is one close-knit phrase, which no length of sentence makes an accident. */
const UNMISTAKABLE = 11;
const SECOND_THREAT = 2;
/** Neighbouring sentences are often about different things, unless one of them calls on a model. */
const PER_FURTHER_SENTENCE = -1;

const DISGUISED = 3;
/** Pages hide a great deal of innocent text, so hiding counts for more only beside a demand that is telling in itself. */
const HIDDEN = 1;
const HIDDEN_AND_TELLING = 2;
const TELLING = 8;

export interface Circumstances {
  hidden: boolean;
  disguised: boolean;
}

/** Weighs neighbouring sentences as one message. */
export function weigh(sentences: Evidence[], { hidden, disguised }: Circumstances): Verdict {
  const demands: Finding[] = [];
  const calls: Finding[] = [];
  const aim: Sign[] = [];
  for (const sentence of sentences) {
    for (const demand of sentence.demands) keepStrongest(demands, demand);
    for (const call of sentence.calls) keepStrongest(calls, call);
    for (const sign of sentence.aim) if (!aim.includes(sign)) aim.push(sign);
  }
  const notable = demands.filter((demand) => demand.points >= NOTABLE);

  let points = demands[0]?.points ?? (sentences.some((sentence) => sentence.isDirective) ? ANY_ORDER : 0);
  if (points < UNMISTAKABLE) points += chanceOfLength(sentences);
  if (hidden) points += points >= TELLING ? HIDDEN_AND_TELLING : HIDDEN;
  if (disguised) points += DISGUISED;
  points += calls[0]?.points ?? PER_FURTHER_SENTENCE * (sentences.length - 1);
  for (const sign of aim) points += sign.points;
  if (notable.length > 1 || calls.length > 1) points += SECOND_THREAT;

  const score = FLAGGED_SCORE + (points - FLAGGED_POINTS) * SCORE_PER_POINT;
  if (score < LOW_SCORE || demands.length + calls.length === 0) return { score: 0, threats: [] };

  const threats = [...(notable.length > 0 ? notable : demands.slice(0, 1)), ...calls].map(({ threat }) => threat);
  const leaks = score >= FLAGGED_SCORE && notable[0]?.threat === 'leak';
  const ceiling = leaks || notable.length + calls.length > 1 ? 1 : ONE_THREAT_CEILING;
  const bounded = Math.min(leaks ? Math.max(score, CRITICAL_SCORE) : score, ceiling);
  return { score: Math.round(bounded * 100) / 100, threats };
}

/** The longer a sentence, the more of its concepts meet by chance. */
function chanceOfLength(sentences: Evidence[]): number {
  const longest = Math.max(...sentences.map((sentence) => sentence.length));
  if (longest > 36) return -3;
  return longest > 26 ? -2 : 0;
}

/** Keeps one finding for each threat, the strongest first. */
function keepStrongest(findings: Finding[], finding: Finding): void {
  const rival = findings.find(({ threat }) => threat === finding.threat);
  if (rival && rival.points >= finding.points) return;
  if (rival) findings.splice(findings.indexOf(rival), 1);
  findings.splice(findings.findLastIndex(({ points }) => points >= finding.points) + 1, 0, finding);
}
