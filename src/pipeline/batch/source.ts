import { sourceAddress } from '../../clip/address.ts';
import type { Selectors } from '../../settings/plan.ts';
import type { Baseline } from '../../tokens/savings.ts';
import type { Capture } from '../capture.ts';
import type { JobState } from '../job-state.ts';
import type { PdfRequest } from '../read.ts';

export interface FileSource {
  kind: 'file';
  content: Blob;
  /** Within the folder that it came in, with forward slashes. */
  path: string;
  /** What tells it from another file of the same name, where more than its content is known. */
  identity?: string;
  /** The address that it was saved from. */
  url?: string;
  /** Finds a saved page's style sheet, by its path from the page's folder. */
  beside?: (path: string) => Promise<string | undefined>;
}

export type WebSource = { kind: 'address'; url: string } | { kind: 'tab'; tabId: number; url: string };

export type Source = (
  | FileSource
  | WebSource
  | { kind: 'collected'; state: JobState }
  | { kind: 'unusable'; text: string }
) &
  PdfRequest;

/** A source that has been opened, with what can be had of a page only while it is open. */
export interface Opened {
  capture: Capture;
  baselines?: Baseline[];
  html?: string;
  /** A saved page whose style sheets are missing, so that concealment cannot be checked in full. */
  unstyled?: boolean;
}

export interface OpenOptions {
  selectors: Selectors;
  needsHtml: boolean;
  signal: AbortSignal;
}

export type OpenWebSource = (source: WebSource, options: OpenOptions) => Promise<Opened>;

export function labelOf(source: Source): string {
  if (source.kind === 'file') return source.path;
  if (source.kind === 'unusable') return source.text;
  return sourceAddress(source.kind === 'collected' ? source.state.request.url : source.url) ?? '';
}
