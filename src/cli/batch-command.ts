import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Summary } from '../export/summary.ts';
import { REPORT_NAME } from '../pipeline/batch/paths.ts';
import type { Command } from './arguments.ts';
import { openBatchFolder } from './batch-folder.ts';
import { type BatchInput, listInputs } from './batch-inputs.ts';
import { BatchReport, type Entry } from './batch-report.ts';
import { PithError } from './error.ts';
import { enforceLevel } from './fail-on.ts';
import { asJson, refuseToOverwrite, statOf, writeAtomically } from './files.ts';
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
  const paths = inputs.map((input) => input.source);
  await refuseToOverwrite(paths, [command.report]);

  const outputs = await openBatchFolder(folder, [source, ...paths]);
  const report = await BatchReport.open(reportPath);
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
    if (earlier && earlier.fingerprint === fingerprint && !command.report && (await outputs.keep(earlier.output)))
      report.entries.set(input.label, earlier);
    else tasks.set(input.source, { ...input, fingerprint });
  }

  const write = async (clip: Clipped, task: Task): Promise<Entry> => {
    const { label, fingerprint, stem } = task;
    for (const caution of cautionsOf(clip)) say(`${label}: ${caution}`);
    enforceLevel(clip, failOn);
    const output = await outputs.write(clip, task, report.pages.get(label));
    if (stem === undefined) report.pages.set(label, output);
    return { source: label, state: 'done', output, fingerprint, ...summaryOf(clip) };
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

/** All but the content, since a report may be fed to a model. */
function summaryOf(clip: Clipped): Summary & { milliseconds: number } {
  const { text, file, extension, fileName, markdown, metadata, securityReport, ...summary } = clip;
  return summary;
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
