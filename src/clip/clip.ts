import type { Finding, Level } from './finding.ts';
import type { Gap, Metadata, Scope } from './reading.ts';

export interface ConvertOptions {
  scope: Scope;
  links: boolean;
  images: boolean;
  /** As a Markdown table, as a line for each row that names its values, or not at all. */
  tables: 'grid' | 'rows' | 'omit';
  /** Whether the elements that a site rule or the picker has marked are kept and dropped. */
  rules: boolean;
  warnAt: Level;
  /** Whether Auto keeps the comments under an article. */
  comments: boolean;
  /** Whether visible passages that the guard flags stay, or give way to a marker. */
  flagged: 'keep' | 'remove';
  /** The ids of findings whose removed text the user wants back. */
  restored: readonly number[];
}

export const DEFAULT_OPTIONS: ConvertOptions = {
  scope: 'auto',
  links: true,
  images: false,
  tables: 'grid',
  rules: true,
  warnAt: 'medium',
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
  /** Whether the score reaches the level at which the user wants a warning. */
  warns: boolean;
}
