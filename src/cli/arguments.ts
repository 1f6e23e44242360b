import { parseArgs } from 'node:util';
import { type Level, LEVELS } from '../clip/finding.ts';
import type { ClipOptions } from '../export/driver-protocol.ts';
import { causeOf, PithError } from './error.ts';

export const HELP = `Turns pages, PDFs and Office files into clean Markdown for a language model.

Usage
  pith SOURCE [options]             an address or a file; the output goes to stdout
  pith batch INPUT -o FOLDER        a folder, mirrored, or a file of addresses
  pith compare SOURCE               the tokens that each scope takes

Output
  -o, --output PATH                 write here
      --json                        print the text, its summary and its record as JSON
      --report FILE                 save the security report, which quotes the findings
      --fail-on LEVEL               give no output, and exit with 3, from this level: low, medium, high, critical
      --adaptive-pdf                write a PDF that looks the same and that extractors read as Markdown

Profile
      --profile NAME                chat (default), strict, rag, search, archive, or one of your own
      --settings FILE               settings exported from the options page
      --scope SCOPE                 auto, article or page
      --[no-]links, --[no-]images, --[no-]comments, --[no-]front-matter
      --tables HOW                  grid, rows or omit
      --flagged WHAT                keep or remove flagged visible passages
      --chunking BY                 heading or size
      --chunk-size TOKENS
      --prompt TEXT                 put before the text
      --tokenizer NAME              o200k_base, cl100k_base or other

Source
      --url ADDRESS                 where a file was saved from
      --pages RANGE                 a PDF's pages, such as 1-3,7
      --password TEXT               a PDF's password
      --timeout SECONDS             for each source (default 120)

  -h, --help
  -v, --version

Exit codes: 0 done, 1 a source failed, 2 wrong usage, 3 stopped by the guard.
`;

const text = { type: 'string' } as const;
const flag = { type: 'boolean' } as const;
const FLAGS = {
  output: { ...text, short: 'o' },
  json: flag,
  report: text,
  'fail-on': text,
  'adaptive-pdf': flag,
  profile: text,
  settings: text,
  scope: text,
  links: flag,
  images: flag,
  comments: flag,
  'front-matter': flag,
  tables: text,
  flagged: text,
  chunking: text,
  'chunk-size': text,
  prompt: text,
  tokenizer: text,
  url: text,
  pages: text,
  password: text,
  timeout: text,
  help: { ...flag, short: 'h' },
  version: { ...flag, short: 'v' },
} as const;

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

export function parseCommand(args: string[]): Command | 'help' | 'version' {
  const { values, positionals } = parse(args);
  if (values.help) return 'help';
  if (values.version) return 'version';
  const name = positionals[0] === 'batch' || positionals[0] === 'compare' ? positionals[0] : 'clip';
  const [source, ...extra] = name === 'clip' ? positionals : positionals.slice(1);
  if (!source || extra.length > 0) throw new PithError('usage', 'Give one source. For many, use "pith batch".');
  if (name === 'batch' && !values.output)
    throw new PithError('usage', '"pith batch" needs a folder to write to: -o FOLDER.');
  if (values.url !== undefined && (name === 'batch' || !/^https?:$/.test(URL.parse(values.url)?.protocol ?? ''))) {
    throw new PithError('usage', '--url takes the http or https address that one file was saved from.');
  }

  const oneOf = <Choice extends string>(
    option: 'scope' | 'tables' | 'flagged' | 'chunking' | 'tokenizer' | 'fail-on',
    choices: readonly Choice[],
  ): Choice | undefined => {
    const choice = choices.find((candidate) => candidate === values[option]);
    if (values[option] !== undefined && !choice)
      throw new PithError('usage', `--${option} takes one of: ${choices.join(', ')}.`);
    return choice;
  };
  const positive = (option: 'chunk-size' | 'timeout', scale = 1): number | undefined => {
    if (values[option] === undefined) return undefined;
    const number = Math.ceil(Number(values[option]) * scale);
    if (!(number > 0 && number < 2 ** 31)) throw new PithError('usage', `--${option} takes a number above 0.`);
    return number;
  };
  const {
    output,
    json = false,
    report,
    settings,
    profile,
    links,
    images,
    comments,
    prompt,
    url,
    pages,
    password,
  } = values;
  const options: ClipOptions = {
    profile,
    links,
    images,
    comments,
    prompt,
    url,
    pages,
    password,
    scope: oneOf('scope', ['auto', 'article', 'page']),
    tables: oneOf('tables', ['grid', 'rows', 'omit']),
    flagged: oneOf('flagged', ['keep', 'remove']),
    chunking: oneOf('chunking', ['heading', 'size']),
    tokenizer: oneOf('tokenizer', ['o200k_base', 'cl100k_base', 'other']),
    frontMatter: values['front-matter'],
    adaptivePdf: values['adaptive-pdf'],
    chunkSize: positive('chunk-size'),
    timeout: positive('timeout', 1000),
    include: [
      ...(json && name === 'clip' ? (['record'] as const) : []),
      ...(report ? (['securityReport'] as const) : []),
      ...(name === 'compare' ? (['scopes'] as const) : []),
    ],
  };
  return { name, source, output, json, report, settings, options, failOn: oneOf('fail-on', LEVELS.slice(1)) };
}

function parse(args: string[]): ReturnType<typeof parseArgs<{ options: typeof FLAGS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true, allowNegative: true });
  } catch (error) {
    throw new PithError('usage', causeOf(error).replace(/\. To specify.*/, '.'));
  }
}
