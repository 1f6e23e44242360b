import { strToU8, Zip, ZipDeflate } from 'fflate';
import type { Failure } from '../../clip/failure.ts';
import { type ReportEntry, summarise } from '../../export/summary.ts';
import { fileOf } from '../finish.ts';
import type { Row } from './batch.ts';
import type { Clipped } from './clip-source.ts';
import { mirroredStems, PathClaims, REPORT_NAME } from './paths.ts';

export function resultsOf(rows: readonly Row[]): Clipped[] {
  return rows.flatMap(({ state }) => (state.kind === 'done' ? [state.result] : []));
}

export function totalTokens(results: readonly Clipped[]): number {
  return results.reduce((sum, { savings }) => sum + savings.copy.tokens, 0);
}

/** All results as one text. A boundary holds its document's hash, which no text inside that document can know. */
export function joinResults(results: readonly Clipped[], prompt: string): string {
  if (results.every(({ output }) => output.extension === 'jsonl'))
    return results.map(({ output }) => output.text).join('');
  const lead = prompt.trim() && `${prompt.trim()}\n\n`;
  const documents = results.map(({ output: { text }, hash }, index) => {
    const name = `document ${index + 1} of ${results.length} (${hash.slice(0, 6)})`;
    return `<!-- ${name} -->\n\n${text.startsWith(lead) ? text.slice(lead.length) : text}\n<!-- end of ${name} -->\n`;
  });
  return `${lead}<!-- ${results.length} documents, ${totalTokens(results)} tokens -->\n\n${documents.join('\n')}`;
}

/** A ZIP that mirrors the input folders, with a report of every source. */
export async function zipResults(rows: readonly Row[], describe: (failure: Failure) => string): Promise<Blob> {
  const stems = mirroredStems(
    rows.flatMap(({ source, state }) => (source.kind === 'file' && state.kind !== 'skipped' ? [source.path] : [])),
  );
  const claims = new PathClaims();
  const pieces: BlobPart[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  const add = (path: string, bytes: Uint8Array): void => {
    const file = new ZipDeflate(path);
    zip.add(file);
    file.push(bytes, true);
  };

  const sources: ReportEntry[] = [];
  for (const { source, label, state } of rows) {
    if (state.kind === 'done') {
      const { result, milliseconds, sameAs } = state;
      const stem = source.kind === 'file' && stems.get(source.path);
      const output = claims.claim(stem ? `${stem.replaceAll('\\', '_')}.${result.output.extension}` : result.fileName);
      // Reading the file's bytes also lets the page draw between one file and the next.
      add(output, await fileOf(result.output).bytes());
      sources.push({ source: label, state: 'done', output, milliseconds, sameAs, ...(await summarise(result)) });
    } else if (state.kind === 'failed' || state.kind === 'needs-access') {
      const failure: Failure = state.kind === 'failed' ? state.failure : { code: state.kind, detail: state.pattern };
      sources.push({ source: label, state: 'failed', code: failure.code, message: describe(failure) });
    } else {
      sources.push({ source: label, state: state.kind === 'skipped' ? 'skipped' : 'cancelled' });
    }
  }
  add(
    REPORT_NAME,
    strToU8(JSON.stringify({ version: 1, tokens: totalTokens(resultsOf(rows)), sources }, undefined, 2)),
  );
  zip.end();
  return new Blob(pieces, { type: 'application/zip' });
}
