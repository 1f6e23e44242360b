#!/usr/bin/env node
import { readFile } from 'node:fs/promises';
import { constants } from 'node:os';
import { join } from 'node:path';
import { parseCommand } from './arguments.ts';
import { batchCommand } from './batch-command.ts';
import { clipCommand } from './clip-command.ts';
import { causeOf, PithError } from './error.ts';
import { readText } from './files.ts';
import { HELP } from './help.ts';
import { EXIT, say } from './terminal.ts';

const interruption = new AbortController();
for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(name, () => interruption.abort(128 + constants.signals[name]));
}
// A reader that has seen enough, as `head` has, closes the pipe. That is no failure, and the browser must still go.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

async function run(signal: AbortSignal): Promise<number> {
  const command = parseCommand(process.argv.slice(2));
  const { version } = JSON.parse(await readFile(join(import.meta.dirname, '..', '..', 'package.json'), 'utf8'));
  if (typeof command === 'string') {
    process.stdout.write(command === 'help' ? HELP : `${version}\n`);
    return EXIT.done;
  }
  const settings = command.settings === undefined ? undefined : await readText(command.settings);
  // Loading Puppeteer takes longer than printing the help or a complaint.
  const { start } = await import('./pith.ts');
  await using pith = await start({ settings });
  signal.throwIfAborted();
  return await (command.name === 'batch'
    ? batchCommand(pith, command, signal, `${version} ${settings}`)
    : clipCommand(pith, command, signal));
}

try {
  process.exitCode = await run(interruption.signal);
} catch (error) {
  const isUsage = error instanceof PithError && error.code === 'usage';
  if (!interruption.signal.aborted) say(`pith: ${causeOf(error)}${isUsage ? ' See "pith --help".' : ''}`);
  process.exitCode = interruption.signal.aborted ? interruption.signal.reason : isUsage ? EXIT.usage : EXIT.failed;
}
