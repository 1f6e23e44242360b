import type { Clip } from '../clip/clip.ts';
import type { Desk } from '../pipeline/desk.ts';
import type { JobState } from '../pipeline/job-state.ts';

/** A page can conceal thousands of menu items. The security report has them all. */
const MAX_FINDINGS = 200;

/** A job without its large parts. */
export interface JobView extends Pick<
  JobState,
  'request' | 'status' | 'options' | 'pages' | 'source' | 'edited' | 'savings'
> {
  clip: (Omit<Clip, 'markdown'> & { unlisted: number }) | undefined;
  isCollected: boolean;
}

export interface PopupView {
  job: JobView | undefined;
  /** The titles of edited clips that have been replaced. */
  drafts: string[];
  collected: number;
}

export interface PopupUpdate {
  view: PopupView;
  /** Sent only when it differs from what the popup has. */
  text?: string;
}

export function viewOf({ shown, drafts, collection }: Desk): PopupView {
  return {
    job: shown && jobView(shown.state, collection),
    drafts: drafts.map(({ state: { clip } }) => clip?.metadata.title ?? clip?.metadata.url ?? ''),
    collected: collection.length,
  };
}

function jobView(state: JobState, collection: readonly JobState[]): JobView {
  const { request, status, options, pages, source, edited, savings, clip, text } = state;
  const isCollected = collection.some((other) => other.text === text);
  const view = { request, status, options, pages, source, edited, savings, isCollected };
  if (!clip) return { ...view, clip };
  const { markdown: _, findings, ...rest } = clip;
  const strongest = findings.toSorted((a, b) => b.score - a.score).slice(0, MAX_FINDINGS);
  return { ...view, clip: { ...rest, findings: strongest, unlisted: findings.length - strongest.length } };
}
