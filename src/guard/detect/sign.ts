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

export interface Finding {
  threat: Threat;
  points: number;
}

export function detect(detectors: Detector[], sentence: Sentence): Finding[] {
  const findings: Finding[] = [];
  for (const { threat, signs } of detectors) {
    let points = 0;
    for (const sign of signs) if (sign.points > points && sign.shownBy(sentence)) points = sign.points;
    if (points > 0) findings.push({ threat, points });
  }
  return findings;
}
