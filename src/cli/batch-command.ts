import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { PathClaims, REPORT_NAME } from '../pipeline/batch/paths.ts';
import type { Command } from './arguments.ts';
import { type BatchInput, listInputs } from './batch-inputs.ts';
import { BatchReport, type Entry } from './batch-report.ts';
import { PithError } from './error.ts';
import { enforceLevel } from './fail-on.ts';
import { asJson, fileIdOf, refuseToOverwrite, statOf, writeAtomically } from './files.ts';
import type { Clipped, Pith } from './pith.ts';
import { cautionsOf, EXIT, say, showProgress } from './terminal.ts';

interface Task extends BatchInput {
  fingerprint: string | undefined;
}

/** Converts a folder or a list of addresses. `context` is all else that decides the output. Returns the exit code. */
export async function batchCommand(
  pith: Pith,
  command: Command,
  signal: AbortSignal,
  context: string,
): Promise<number> {
  const { source, output: folder = '', options, failOn } = command;
  const reportPath = join(folder, REPORT_NAME);
  await refuseToOverwrite([source, command.settings], [folder, reportPath, command.report]);
  if ((await statOf(folder))?.isFile()) throw new PithError('usage', `${folder} is a file. Give -o a folder.`);
  const { inputs, skipped } = await listInputs(source, folder);
  await refuseToOverwrite(
    inputs.map((input) => input.source),
    [command.report],
  );
  const inputIds = new Set(await Promise.all([source, ...inputs.map((input) => input.source)].map(fileIdOf)));
  inputIds.delete(undefined);

  const report = await BatchReport.open(reportPath);
  const claims = new PathClaims();
  for (const label of skipped) report.entries.set(label, { source: label, state: 'skipped' });
  const tasks = new Map<string, Task>();
  for (const input of inputs) {
    signal.throwIfAborted();
    const fingerprint =
      input.stem === undefined
        ? undefined
        : await fingerprintOf(input.source, context + JSON.stringify([input.stem, { ...options, timeout: 0 }, failOn]));
    const earlier = report.earlier.get(input.label);
    // The security report is not kept between runs, so to make one every source is read.
    const isUnchanged =
      earlier &&
      earlier.fingerprint === fingerprint &&
      !command.report &&
      (await fileIdOf(join(folder, earlier.output)));
    if (isUnchanged) report.entries.set(input.label, { ...earlier, output: claims.claim(earlier.output) });
    else tasks.set(input.source, { ...input, fingerprint });
  }

  const write = async (clip: Clipped, { label, stem, fingerprint }: Task): Promise<Entry> => {
    const {
      text,
      file,
      extension,
      fileName,
      markdown: _markdown,
      metadata: _metadata,
      securityReport: _report,
      ...summary
    } = clip;
    for (const caution of cautionsOf(clip)) say(`${label}: ${caution}`);
    enforceLevel(clip, failOn);
    const output = claims.claim(stem === undefined ? fileName : `${stem}.${extension}`);
    if (inputIds.has(await fileIdOf(join(folder, output))))
      throw new PithError('download', `Its output, ${output}, would replace an input.`);
    await writeAtomically(join(folder, output), file ?? text);
    return { source: label, state: 'done', output, fingerprint, ...summary };
  };

  const securityReports: object[] = [];
  try {
    for await (const outcome of pith.clipMany(tasks.keys(), { ...options, signal })) {
      const task = tasks.get(outcome.source);
      if (!task) continue;
      const { securityReport } = outcome.ok ? outcome.clip : outcome.error;
      if (securityReport) securityReports.push({ ...securityReport, source: task.label });
      const written = outcome.ok ? write(outcome.clip, task) : Promise.reject(outcome.error);
      report.entries.set(task.label, await written.catch((error: unknown) => failed(task.label, error)));
      showProgress(report.entries.size - skipped.length, inputs.length);
      await report.saveIfDue();
    }
  } finally {
    await report.save();
  }
  if (command.report) await writeAtomically(command.report, asJson(securityReports));
  if (command.json) process.stdout.write(asJson(report));
  return conclude(report, reportPath);
}

async function fingerprintOf(file: string, context: string): Promise<string | undefined> {
  const hash = createHash('sha256').update(context);
  // A file that cannot be read fails when its turn comes, with the cause.
  return pipeline(createReadStream(file), hash).then(
    () => hash.digest('hex'),
    () => undefined,
  );
}

function failed(source: string, error: unknown): Entry {
  if (!(error instanceof PithError)) throw error;
  say(`pith: ${source}: ${error.message}`);
  return { source, state: 'failed', code: error.code, message: error.message };
}

function conclude({ totals, entries }: BatchReport, path: string): number {
  const { done, unchanged, failed: failures, skipped, tokens } = totals;
  say(
    `${done} done, ${unchanged} unchanged, ${failures} failed, ${skipped} skipped. ${tokens.toLocaleString('en')} tokens. Report: ${path}`,
  );
  if (entries.values().some((entry) => entry.state === 'failed' && entry.code === 'refused')) return EXIT.guard;
  return failures > 0 ? EXIT.failed : EXIT.done;
}
