import { decodePercent } from '../clip/address.ts';
import type { Clip } from '../clip/clip.ts';
import { ClipError } from '../clip/failure.ts';
import { FLAGGED, levelOf } from '../clip/finding.ts';
import { lettersOf } from '../clip/inspect.ts';
import type { Provenance } from '../clip/output.ts';
import { fileName } from '../export/file-name.ts';
import { plainOutput } from '../export/output.ts';
import type { Profile } from '../settings/schema.ts';
import type { Tokenizer } from '../tokens/count.ts';
import type { Baseline, Savings } from '../tokens/savings.ts';
import { tokensWorker } from './workers/workers.ts';

export interface Output {
  /** What is shown and copied. For an archive, its Markdown. */
  text: string;
  extension: string;
  /** The file to save, if it is more than the text. */
  archive?: Blob;
}

/** The last step: a Clip as its profile wants it. Plain Markdown does not wait for a worker. */
export async function finish(clip: Clip, profile: Profile, provenance: Provenance): Promise<Output> {
  if (profile.refusesCritical && levelOf(clip.score) === 'critical') throw new ClipError('refused');
  if (profile.format === 'markdown') return { text: plainOutput(clip, profile), extension: 'md' };
  const { text, file, extension } = await tokensWorker.run((api) => api.render(clip, profile, provenance));
  return { text, extension, ...(profile.format === 'archive' && { archive: file }) };
}

/** The browser renames a download whose type does not fit its extension. */
const TYPES: Record<string, string> = {
  md: 'text/markdown',
  txt: 'text/plain',
  json: 'application/json',
  jsonl: 'application/jsonl',
};

export function fileOf({ text, extension, archive }: Output): Blob {
  return archive ?? new Blob([text], { type: TYPES[extension] });
}

/** A file's name by the profile's pattern. A source with no title is named after its address. */
export function nameFor(
  { metadata, findings }: Clip,
  profile: Profile,
  { capturedAt }: Provenance,
  extension: string,
): string {
  const url = URL.parse(metadata.url ?? '');
  const lastPart = decodePercent((url?.pathname ?? metadata.url ?? '').split('/').findLast(Boolean) ?? '');
  // A file's name, and a report that lists it, reach a model without the warning that is in the file.
  const flagged = findings.filter(({ score }) => score >= FLAGGED);
  const [title, author] = [metadata.title, metadata.author].map((text = '') =>
    flagged.some(({ excerpt }) => lettersOf(text).includes(lettersOf(excerpt))) ? undefined : text || undefined,
  );
  const fields: Record<string, string | undefined> = {
    title: title ?? (lastPart.replace(/\.\w{1,8}$/, '') || url?.hostname),
    host: url?.hostname,
    author,
    date: capturedAt.slice(0, 10),
  };
  return fileName(
    profile.fileName.replaceAll(/\{(\w+)\}/g, (_, field: string) => fields[field] ?? ''),
    extension,
  );
}

export async function countTokens(text: string, tokenizer: Tokenizer): Promise<Savings['copy']> {
  return tokensWorker.run((api) => api.count({ length: text.length, parts: [text] }, tokenizer));
}

export async function countSavings(
  text: string,
  baselines: readonly Baseline[],
  tokenizer: Tokenizer,
): Promise<Savings> {
  const [copy, ...counted] = await Promise.all([
    countTokens(text, tokenizer),
    ...baselines.map(async ({ kind, sample }) => ({
      kind,
      ...(await tokensWorker.run((api) => api.count(sample, tokenizer))),
    })),
  ]);
  return { copy, baselines: counted };
}
