import { LEVELS } from '../clip/finding.ts';

/** What each setting can be, for the schema, the options page and the command line. */
export const CHOICES = {
  format: ['markdown', 'jsonl', 'text', 'archive'],
  scope: ['auto', 'article', 'page'],
  tables: ['grid', 'rows', 'omit'],
  flagged: ['keep', 'remove'],
  chunking: ['heading', 'size'],
  tokenizer: ['o200k_base', 'cl100k_base', 'other'],
  level: LEVELS.slice(1),
} as const;

export const CHUNK_SIZES = { least: 64, most: 100_000 };
