import type { ConvertOptions } from '../clip/clip.ts';
import type { Failure } from '../clip/failure.ts';
import type { OutputOptions } from '../clip/output.ts';
import type { Metadata, Scope } from '../clip/reading.ts';
import type { SourceRecord } from './record.ts';
import type { SecurityReport } from './security-report.ts';
import type { Summary } from './summary.ts';

/** How to clip one source. Whatever is left out comes from the profile. */
export interface ClipOptions
  extends
    Partial<OutputOptions>,
    Partial<Pick<ConvertOptions, 'links' | 'images' | 'tables' | 'comments' | 'flagged'>> {
  /** The id or the name of a profile. */
  profile?: string;
  scope?: Exclude<Scope, 'selection'>;
  /** The address that a file was saved from. */
  url?: string;
  /** A PDF's pages, such as "1-3, 7". */
  pages?: string;
  password?: string;
  /** Instead of the profile's output, a copy of the PDF that extractors read as Markdown. */
  adaptivePdf?: boolean;
  /** In milliseconds. */
  timeout?: number;
  /** What to work out besides the output. Only the security report quotes findings. */
  include?: readonly ('record' | 'securityReport' | 'scopes')[];
}

export interface ClipResult extends Summary {
  /** The profile's output. For an archive, its Markdown. */
  text: string;
  /** Without front matter. */
  markdown: string;
  metadata: Metadata;
  /** By the profile's pattern. */
  fileName: string;
  extension: string;
  milliseconds: number;
  record?: SourceRecord;
  securityReport?: SecurityReport;
  scopes?: { scope: Scope; tokens: number; estimated: boolean }[];
}

export type DrivenSource = { kind: 'address'; url: string } | { kind: 'file'; path: string; identity?: string };

export type Reply =
  | { result: ClipResult; /** A ZIP or a PDF, in base64. */ file?: string }
  | { code: Failure['code'] | 'usage'; message: string; securityReport?: SecurityReport };

/** What the workbench page offers to the program that drives it. */
export interface Driver {
  /** Takes settings as the options page exports them. Returns what is wrong with them, if anything is. */
  configure(json: string): string | undefined;
  clip(id: number, source: DrivenSource, options: ClipOptions, content?: Blob): Promise<Reply>;
  cancel(id: number): void;
}

declare global {
  var pith: Driver;
  /** Given by the driving program: the style sheet at a path from the file of clip `id`. */
  var readStyleSheet: (id: number, path: string) => Promise<string | undefined>;
}
