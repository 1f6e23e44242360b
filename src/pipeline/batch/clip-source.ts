import type { Clip } from '../../clip/clip.ts';
import type { Reading } from '../../clip/reading.ts';
import { sha256 } from '../../export/hash.ts';
import type { Outcome } from '../../export/summary.ts';
import { optionsOf, type Plan } from '../../settings/plan.ts';
import { adaptivePdfOf } from '../adapt.ts';
import { convert } from '../convert.ts';
import { countSavings, finish, nameFor, type Output } from '../finish.ts';
import { editedClip, type JobState } from '../job-state.ts';
import { identityOf, originalOf } from '../provenance.ts';
import { type PdfRequest, read } from '../read.ts';
import { openSource, type SourceOptions } from './open-source.ts';
import type { FileSource, WebSource } from './source.ts';

/** A source that has been all the way through the pipeline. */
export interface Clipped extends Outcome {
  output: Output;
  /** By the profile's pattern. */
  fileName: string;
  /** Equal for equal Markdown. */
  hash: string;
  /** For a PDF, makes an adaptive copy of it. */
  adapt?: (signal?: AbortSignal) => Promise<Blob>;
}

export interface Converted
  extends Pick<JobState, 'provenance' | 'baselines'>, Partial<Pick<Clipped, 'unstyled' | 'ruleMissed' | 'adapt'>> {
  clip: Clip;
  reading?: Reading;
  /** Text that the user has edited, which stands in for the profile's output. */
  edited?: Output;
}

export async function convertSource(
  source: (FileSource | WebSource) & PdfRequest,
  options: SourceOptions,
): Promise<Converted & { plan: Plan }> {
  const { signal } = options;
  const capturedAt = new Date().toISOString();
  const { capture, html = '', unstyled, plan, keepsOriginal, ...opened } = await openSource(source, options);
  const { reading, baselines = opened.baselines } = await read(capture, {
    pages: source.pages,
    password: source.password,
    signal,
  });
  signal.throwIfAborted();
  const ruleMissed = capture.kind === 'page' && capture.ruleMissed;
  const clip = convert(reading, { ...optionsOf(plan), ...(ruleMissed && { scope: 'auto' }) });

  const isLocal = source.kind === 'file' && capture.url.startsWith('file:');
  const identity = isLocal
    ? (source.identity ?? `${source.path} ${await sha256(source.content)}`)
    : identityOf(capture.url);
  const original = keepsOriginal ? await originalOf(capture, async () => html) : undefined;
  const adapt = capture.kind === 'pdf' ? adaptivePdfOf.bind(undefined, capture.content, optionsOf(plan)) : undefined;
  return {
    plan,
    adapt,
    clip,
    reading,
    provenance: { identity, capturedAt, original },
    baselines,
    unstyled,
    ruleMissed,
  };
}

export function convertCollected(state: JobState): Converted {
  const { text, extension, edited, provenance, baselines } = state;
  return { clip: editedClip(state), provenance, baselines, edited: edited ? { text, extension } : undefined };
}

export async function finishSource(
  { clip, provenance, baselines = [], unstyled = false, ruleMissed = false, adapt, edited }: Converted,
  { profile }: Plan,
): Promise<Clipped> {
  const finished = await finish(clip, profile, provenance);
  const output = finished.archive ? finished : (edited ?? finished);
  const [savings, hash] = await Promise.all([
    countSavings(output.text, baselines, profile.tokenizer),
    sha256(clip.markdown),
  ]);
  return {
    clip,
    output,
    savings,
    hash,
    unstyled,
    ruleMissed,
    adapt,
    fileName: nameFor(clip, profile, provenance, output.extension),
  };
}
