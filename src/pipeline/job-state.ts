import type { Clip, ConvertOptions } from '../clip/clip.ts';
import { ClipError, type Failure } from '../clip/failure.ts';
import type { Provenance } from '../clip/output.ts';
import type { Reading } from '../clip/reading.ts';
import type { Plan } from '../settings/plan.ts';
import type { Baseline, Savings } from '../tokens/savings.ts';

/** What the user asked for. */
export interface JobRequest {
  tabId: number;
  url: string;
  /** A click opens the popup; the shortcut and the menu answer with a badge. */
  gesture: 'click' | 'quiet' | 'save';
  plan: Plan;
  /** Whether the plan's selectors come from the picker, and could be saved as a rule. */
  picked: boolean;
}

export type Status =
  | { kind: 'reading'; done: number; total: number }
  | { kind: 'failed'; failure: Failure }
  /** `waiting`: done, but not copied, since the user had turned to something else. `ready`: shown again, or edited. */
  | { kind: 'copied' | 'saved' | 'waiting' | 'ready' }
  | { kind: 'copied-part'; part: number; parts: number; budget: number };

/** What the popup needs to know of the source. */
export interface SourceFacts {
  kind: Reading['kind'];
  hasSelection: boolean;
  comments: number;
  pageCount: number | undefined;
  ruleMissed: boolean;
}

/** All that is known of one job, as plain JSON. */
export interface JobState {
  request: JobRequest;
  status: Status;
  options: ConvertOptions;
  provenance: Provenance;
  pages?: string;
  source?: SourceFacts;
  clip?: Clip;
  /** What is copied: the profile's output, with the user's edits. */
  text: string;
  extension: string;
  edited: boolean;
  baselines?: Baseline[];
  savings?: Savings;
}

/** A job's clip, with the user's edits in place of its Markdown. */
export function editedClip({ clip, text, edited, extension, request }: JobState): Clip {
  if (!clip) throw new ClipError('empty');
  if (!edited || extension !== 'md') return clip;
  const prompt = request.plan.profile.prompt.trim();
  const body = text.startsWith(prompt) ? text.slice(prompt.length).trimStart() : text;
  return { ...clip, markdown: body.replace(/^---\n[^]*?\n---\n+/, '').trimEnd() };
}

export type Badge = 'none' | 'busy' | 'done' | 'partial' | 'warning' | 'failed' | 'waiting';

export function badgeOf({ status, clip }: JobState): Badge {
  if (status.kind === 'reading') return 'busy';
  if (status.kind === 'failed') return status.failure.code === 'cancelled' ? 'none' : 'failed';
  if (status.kind === 'waiting') return 'waiting';
  if (clip?.warns) return 'warning';
  return clip && (clip.scope === 'selection' || clip.gaps.length > 0) ? 'partial' : 'done';
}
