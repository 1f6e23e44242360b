import { CHOICES } from '../settings/choices.ts';

export interface Flag {
  type: 'string' | 'boolean';
  short?: string;
  /** What the help calls its value. */
  value?: string;
  /** Whether the help shows its `--no-` form. */
  negatable?: boolean;
  help: string;
}

const text = (value: string, help: string) => ({ type: 'string', value, help }) as const;
const flag = (help: string) => ({ type: 'boolean', help }) as const;
const toggle = (help: string) => ({ ...flag(help), negatable: true }) as const;

const OUTPUT = {
  output: { ...text('PATH', 'write here'), short: 'o' },
  json: flag('print the text, its summary and its record as JSON'),
  report: text('FILE', 'save the security report, which quotes the findings'),
  'fail-on': text('LEVEL', `give no output, and exit with 3, from this level: ${CHOICES.level.join(', ')}`),
  'adaptive-pdf': flag('write a PDF that looks the same and that extractors read as Markdown'),
};

const PROFILE = {
  profile: text('NAME', 'chat (default), strict, rag, search, archive, or one of your own'),
  settings: text('FILE', 'settings exported from the options page'),
  scope: text('SCOPE', CHOICES.scope.join(', ')),
  links: toggle("links' addresses"),
  images: toggle("images' addresses"),
  comments: toggle('the comments under an article'),
  'front-matter': toggle('the title, address, author and date'),
  tables: text('HOW', CHOICES.tables.join(', ')),
  flagged: text('WHAT', `${CHOICES.flagged.join(' or ')} flagged visible passages`),
  chunking: text('BY', `${CHOICES.chunking.join(' or ')}, for a profile that writes chunks`),
  'chunk-size': text('TOKENS', 'the most in a chunk'),
  prompt: text('TEXT', 'put before the text'),
  tokenizer: text('NAME', CHOICES.tokenizer.join(', ')),
};

const SOURCE = {
  url: text('ADDRESS', 'where a file was saved from'),
  pages: text('RANGE', "a PDF's pages, such as 1-3,7"),
  password: text('TEXT', "a PDF's password"),
  timeout: text('SECONDS', 'for each source (default 120)'),
};

const ABOUT = {
  help: { ...flag('print this'), short: 'h' },
  version: { ...flag('print the version'), short: 'v' },
};

export const FLAGS = { ...OUTPUT, ...PROFILE, ...SOURCE, ...ABOUT };

export const FLAG_GROUPS: Record<string, Record<string, Flag>> = {
  Output: OUTPUT,
  Profile: PROFILE,
  Source: SOURCE,
  About: ABOUT,
};
