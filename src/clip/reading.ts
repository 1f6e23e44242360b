import type { TreeElement } from './tree.ts';

export interface Metadata {
  title?: string;
  url?: string;
  author?: string;
  /** A date as YYYY-MM-DD. */
  published?: string;
}

/** A part of the source that is known to be missing from the Reading. */
export type Gap =
  | { kind: 'frame' | 'canvas' | 'virtual-list' }
  /** `pages` is a list of ranges, such as "2, 5-9". */
  | { kind: 'pages-without-text' | 'page-range'; pages: string };

export type Scope = 'auto' | 'article' | 'page' | 'selection';

/** For each scope, the ids of the elements that it leaves out. */
export interface Scopes {
  auto: number[];
  /** Absent until it is asked for, on a page where Readability is slow. */
  article?: number[];
  /** The comments under an article: those of Auto's left-out elements that hold them, and how many there are. */
  comments: { ids: number[]; count: number };
  hasSelection: boolean;
}

/** What a reader makes of a source: plain JSON, read once and converted as often as the options change. */
export interface Reading {
  kind: 'page' | 'text' | 'pdf' | 'office';
  tree: TreeElement;
  metadata: Metadata;
  gaps: Gap[];
  /** Only a web page has more than one scope. */
  scopes?: Scopes;
  /** How many pages a paged source has, whichever of them were read. */
  pageCount?: number;
}
