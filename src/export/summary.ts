import type { Clip } from '../clip/clip.ts';
import type { Failure } from '../clip/failure.ts';
import { type Level, levelOf } from '../clip/finding.ts';
import { type BaselineKind, percentSaved, type Savings } from '../tokens/savings.ts';
import { type Notices, noticesOf } from './notices.ts';
import { type RecordedFinding, recordFinding } from './record.ts';

/** What a report says of a source that was clipped. It may be fed to a model, so it quotes no finding. */
export interface Summary extends Notices {
  tokens: number;
  /** Whether `tokens` is an estimate. */
  estimated: boolean;
  savings: { baseline: BaselineKind; tokens: number; estimated: boolean; percent: number }[];
  level: Level;
  score: number;
  /** Those that read like instructions. */
  findings: RecordedFinding[];
  /** How many passages were removed because nobody could see them. */
  concealed: number;
  notes: string[];
}

export type ReportEntry = { source: string } & (
  | ({ state: 'done'; output: string; milliseconds: number; sameAs?: string } & Summary)
  | { state: 'failed'; code: Failure['code']; message: string }
  | { state: 'skipped' | 'cancelled' }
);

export interface Outcome {
  clip: Clip;
  savings: Savings;
  /** A saved page whose style sheets are missing. */
  unstyled: boolean;
  ruleMissed: boolean;
}

export async function summarise({
  clip,
  savings: { copy, baselines },
  unstyled,
  ruleMissed,
}: Outcome): Promise<Summary> {
  return {
    ...copy,
    savings: baselines.map(({ kind, ...count }) => ({
      baseline: kind,
      ...count,
      percent: percentSaved(copy.tokens, count.tokens),
    })),
    level: levelOf(clip.score),
    score: clip.score,
    findings: await Promise.all(clip.findings.filter(({ score }) => score > 0).map(recordFinding)),
    concealed: clip.findings.filter(({ visibility }) => visibility.kind === 'concealed').length,
    ...noticesOf(clip),
    notes: [
      ...(unstyled ? ['Its style sheets are missing, so concealment could not be checked in full.'] : []),
      ...(ruleMissed ? ['Its site rule matched nothing, so Auto was used.'] : []),
    ],
  };
}
