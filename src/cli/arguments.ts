import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Level } from '../clip/finding.ts';
import type { ClipOptions } from '../export/driver-protocol.ts';
import { CHOICES, CHUNK_SIZES } from '../settings/choices.ts';
import { causeOf, PithError } from './error.ts';
import { FLAGS } from './flags.ts';

export interface Command {
  name: 'clip' | 'batch' | 'compare';
  source: string;
  output: string | undefined;
  json: boolean;
  report: string | undefined;
  failOn: Level | undefined;
  settings: string | undefined;
  options: ClipOptions;
}

type Parsed = ReturnType<typeof parseArgs<{ options: typeof FLAGS; allowPositionals: true }>>;
type Values = Parsed['values'];

/** A timer cannot be set for longer. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

export function parseCommand(args: string[]): Command | 'help' | 'version' {
  const { values, positionals } = parse(args);
  const [first] = positionals;
  if (values.help || first === 'help') return 'help';
  if (values.version) return 'version';
  const name = first === 'batch' || first === 'compare' ? first : 'clip';
  const source = onlySource(name === 'clip' ? positionals : positionals.slice(1));

  const { json = false, report, settings } = values;
  const output = values.output === '-' ? undefined : values.output;
  if (name === 'batch' && !output) refuse('"pith batch" needs a folder to write to: -o FOLDER.');
  if (report === '-') refuse('--report takes a file, so that what it quotes stays out of the output.');
  if (output && report && resolve(output) === resolve(report)) refuse('-o and --report name the same file.');
  if (name === 'clip' && json && values['adaptive-pdf']) refuse('Give --json or --adaptive-pdf, and not both.');
  if (values.url !== undefined && (name === 'batch' || !/^https?:$/.test(URL.parse(values.url)?.protocol ?? '')))
    refuse('--url takes the http or https address that one file was saved from.');

  const include = [
    ...(json && name === 'clip' ? (['record'] as const) : []),
    ...(report ? (['securityReport'] as const) : []),
    ...(name === 'compare' ? (['scopes'] as const) : []),
  ];
  const failOn = oneOf(values, 'fail-on', CHOICES.level);
  return { name, source, output, json, report, settings, failOn, options: { ...clipOptions(values), include } };
}

function parse(args: string[]): Parsed {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true, allowNegative: true });
  } catch (error) {
    return refuse(causeOf(error).replace(/\. To specify.*|\.?$/, '.'));
  }
}

function onlySource(sources: readonly string[]): string {
  // A word processor turns two hyphens into a dash.
  const dashed = sources.length > 1 && sources.find((source) => /^[–—]/.test(source));
  if (dashed) refuse(`"${dashed}" begins with a dash. A flag begins with two hyphens.`);
  if (sources.length > 1)
    refuse(
      `Give one source, and not ${sources.length}. Quote a name that has spaces. For many, give "pith batch" their folder or a list.`,
    );
  return sources[0] || refuse('Give a source: an address or a file.');
}

function clipOptions(values: Values): ClipOptions {
  const { profile, links, images, comments, prompt, url, pages, password } = values;
  return {
    profile,
    links,
    images,
    comments,
    prompt,
    url,
    pages,
    password,
    scope: oneOf(values, 'scope', CHOICES.scope),
    tables: oneOf(values, 'tables', CHOICES.tables),
    flagged: oneOf(values, 'flagged', CHOICES.flagged),
    chunking: oneOf(values, 'chunking', CHOICES.chunking),
    tokenizer: oneOf(values, 'tokenizer', CHOICES.tokenizer),
    frontMatter: values['front-matter'],
    adaptivePdf: values['adaptive-pdf'],
    chunkSize: chunkSizeOf(values),
    timeout: timeoutOf(values),
  };
}

function oneOf<Choice extends string>(
  values: Values,
  flag: keyof Values,
  choices: readonly Choice[],
): Choice | undefined {
  const typed = values[flag];
  if (typeof typed !== 'string') return undefined;
  return (
    choices.find((choice) => choice === typed.trim().toLowerCase()) ??
    refuse(`--${flag} takes one of: ${choices.join(', ')}.`)
  );
}

function chunkSizeOf({ 'chunk-size': typed }: Values): number | undefined {
  if (typed === undefined) return undefined;
  const { least, most } = CHUNK_SIZES;
  const size = Math.ceil(Number(typed));
  return size >= least && size <= most ? size : refuse(`--chunk-size takes digits only, from ${least} to ${most}.`);
}

function timeoutOf({ timeout: typed }: Values): number | undefined {
  if (typed === undefined) return undefined;
  const milliseconds = Math.ceil(Number(typed.replace(/s$/, '')) * 1000);
  return milliseconds > 0
    ? Math.min(milliseconds, MAX_TIMEOUT_MS)
    : refuse('--timeout takes a number of seconds above 0, such as 30 or 1.5.');
}

function refuse(message: string): never {
  throw new PithError('usage', message);
}
