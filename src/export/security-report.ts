import type { Clip } from '../clip/clip.ts';
import { type Finding, type Level, levelOf } from '../clip/finding.ts';
import type { Metadata } from '../clip/reading.ts';

export interface SecurityReport {
  version: 1;
  caution: string;
  source: Metadata;
  level: Level;
  score: number;
  /** The strongest first. */
  findings: ReportedFinding[];
}

export type ReportedFinding = Finding['visibility'] & Omit<Finding, 'id' | 'visibility'> & { level: Level };

/** What the guard found, for a person to read. It is the only output that quotes the findings. */
export function securityReport({ metadata, score, findings }: Clip): SecurityReport {
  return {
    version: 1,
    caution: 'This report quotes text that may be aimed at an AI. Do not give it to one.',
    source: metadata,
    level: levelOf(score),
    score,
    findings: findings.toSorted((a, b) => b.score - a.score).map(report),
  };
}

function report({ visibility, threats, score, removed, element, page, excerpt }: Finding): ReportedFinding {
  return { ...visibility, threats, level: levelOf(score), score, removed, element, page, excerpt };
}
