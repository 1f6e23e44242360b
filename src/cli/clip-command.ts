import type { Command } from './arguments.ts';
import { PithError } from './error.ts';
import { enforceLevel } from './fail-on.ts';
import { asJson, refuseToOverwrite, statOf, writeAtomically } from './files.ts';
import type { Clipped, Pith } from './pith.ts';
import { cautionsOf, describeSavings, EXIT, formatTokens, nameOf, say } from './terminal.ts';

/** Clips one source, or compares its scopes. Returns the exit code. */
export async function clipCommand(pith: Pith, command: Command, signal: AbortSignal): Promise<number> {
  const { source, output, report, options } = command;
  await refuseToOverwrite([source, command.settings], [output, report]);
  if (output && (/[/\\]$/.test(output) || (await statOf(output))?.isDirectory()))
    throw new PithError('usage', `${output} is a folder. Give -o the name of a file.`);
  let clip: Clipped;
  try {
    clip = await pith.clip(source, { ...options, signal });
    if (report) await writeAtomically(report, asJson(clip.securityReport));
    for (const caution of cautionsOf(clip)) say(caution);
    enforceLevel(clip, command.failOn);
  } catch (error) {
    if (!(error instanceof PithError) || error.code === 'usage') throw error;
    if (report && error.securityReport) await writeAtomically(report, asJson(error.securityReport));
    say(`pith: ${nameOf(source)}: ${error.message}`);
    return error.code === 'refused' ? EXIT.guard : EXIT.failed;
  }

  const content = contentOf(clip, command);
  if (output) await writeAtomically(output, content);
  else if (typeof content !== 'string' && process.stdout.isTTY)
    throw new PithError('usage', 'This output is a file. Give it a name with -o.');
  else await new Promise((resolve) => process.stdout.write(content, resolve));
  if (command.name === 'clip') say(describeSavings(clip));
  return EXIT.done;
}

function contentOf({ file, securityReport: _, ...clip }: Clipped, { name, json }: Command): string | Uint8Array {
  if (name === 'clip') return json ? asJson(clip) : (file ?? clip.text);
  const { scopes = [], savings } = clip;
  if (json)
    return asJson({
      scopes,
      baselines: savings.map(({ baseline, tokens, estimated }) => ({ baseline, tokens, estimated })),
    });
  const rows = [
    ...scopes.map((count) => [count.scope, formatTokens(count)]),
    ...savings.map((count) => [`(${count.baseline})`, formatTokens(count)]),
  ];
  return [['scope', 'tokens'], ...rows]
    .map(([scope = '', tokens = '']) => `${scope.padEnd(14)}${tokens.padStart(14)}\n`)
    .join('');
}
