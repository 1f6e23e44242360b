import type { OfficeExtension } from '../office/extensions.ts';

/** A source as it is handed to the pipeline, before any reader has seen it. */
export type Capture = {
  /** As the browser has it, which is not yet fit to copy. */
  url: string;
  /** For a page, its snapshot as JSON. Otherwise the source's own bytes. */
  content: Blob;
} & (
  | { kind: 'page'; /** Whether a site rule's selectors found nothing. */ ruleMissed: boolean }
  | { kind: 'text' | 'pdf' }
  | { kind: 'office'; extension: OfficeExtension }
);
