import type { Count } from './count.ts';
import { type Sample, sampleOf } from './sample.ts';

/** What the user would have pasted without Pith: the page's HTML, a select-all-and-copy, or a file's plain text. */
export type BaselineKind = 'html' | 'select-all' | 'plain-text';

export interface Baseline {
  kind: BaselineKind;
  sample: Sample;
}

export interface Savings {
  copy: Count;
  baselines: (Count & { kind: BaselineKind })[];
}

export function pageBaselines(html: string, { body }: Document): Baseline[] {
  return [
    { kind: 'html', sample: sampleOf(html) },
    { kind: 'select-all', sample: sampleOf(body?.innerText ?? '') },
  ];
}

/** The share of a baseline's tokens that the copy saves, in whole percent. Negative when the copy is the larger. */
export function percentSaved(copy: number, baseline: number): number {
  return baseline === 0 ? 0 : Math.trunc(((baseline - copy) / baseline) * 100);
}
