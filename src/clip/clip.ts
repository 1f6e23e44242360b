import type { Finding } from './finding.ts';
import type { Gap, Metadata, Scope } from './reading.ts';

export interface ConvertOptions {
  scope: Scope;
  links: boolean;
  images: boolean;
  /** Whether Auto keeps the comments under an article. */
  comments: boolean;
  /** What becomes of visible passages that the guard flags. */
  flagged: 'keep' | 'remove';
  /** The ids of findings whose removed text the user wants back. */
  restored: readonly number[];
}

export const DEFAULT_OPTIONS: ConvertOptions = {
  scope: 'auto',
  links: true,
  images: false,
  comments: false,
  flagged: 'keep',
  restored: [],
};

/** A Reading as Markdown, with all that is known about it. Plain JSON. */
export interface Clip {
  /** Without front matter. */
  markdown: string;
  metadata: Metadata;
  scope: Scope;
  gaps: Gap[];
  findings: Finding[];
  /** That of the strongest finding, from 0 to 1. */
  score: number;
}
