import * as v from 'valibot';
import { LEVELS } from '../clip/finding.ts';

const SETTINGS_VERSION = 1;
const CHUNK_SIZES = { least: 64, most: 100_000 };

const Name = v.pipe(v.string(), v.trim(), v.nonEmpty('It cannot be empty.'), v.maxLength(60));
const Scope = v.picklist(['auto', 'article', 'page']);
const Selectors = v.array(v.pipe(v.string(), v.trim(), v.nonEmpty('It cannot be empty.')));

export const ProfileSchema = v.strictObject({
  id: Name,
  name: Name,
  format: v.picklist(['markdown', 'jsonl', 'text', 'archive']),
  scope: Scope,
  links: v.boolean(),
  images: v.boolean(),
  tables: v.picklist(['grid', 'rows', 'omit']),
  comments: v.boolean(),
  frontMatter: v.boolean(),
  flagged: v.picklist(['keep', 'remove']),
  refusesCritical: v.boolean(),
  chunking: v.picklist(['heading', 'size']),
  chunkSize: v.pipe(v.number(), v.integer(), v.minValue(CHUNK_SIZES.least), v.maxValue(CHUNK_SIZES.most)),
  fileName: v.pipe(
    v.string(),
    v.regex(/^(?:[^{}]|\{(?:title|host|date|author)\})+$/, 'The fields are {title}, {host}, {date} and {author}.'),
  ),
  prompt: v.pipe(v.string(), v.maxLength(20_000)),
  tokenizer: v.picklist(['o200k_base', 'cl100k_base', 'other']),
});

const RuleSchema = v.strictObject({
  host: v.pipe(
    v.string(),
    v.transform(hostPattern),
    v.regex(
      /^(?:\*|(?:\*\.)?[a-z\d_-]+(?:\.[a-z\d_-]+)*|\[[\da-f:]+\])$/,
      'It must be a host, such as example.org or *.example.org.',
    ),
  ),
  profile: v.optional(Name),
  scope: v.optional(Scope),
  keep: v.optional(Selectors, []),
  drop: v.optional(Selectors, []),
  warnAt: v.optional(v.picklist(LEVELS.slice(1))),
});

export const SettingsSchema = v.strictObject({
  version: v.literal(SETTINGS_VERSION, 'This version of Pith reads only version 1.'),
  /** The id of the profile in use. */
  profile: Name,
  profiles: v.pipe(v.array(ProfileSchema), v.nonEmpty('There must be a profile.')),
  rules: v.array(RuleSchema),
});

/** A named set of options for the conversion and for the final text. */
export type Profile = v.InferOutput<typeof ProfileSchema>;
export type SiteRule = v.InferOutput<typeof RuleSchema>;
export type Settings = v.InferOutput<typeof SettingsSchema>;

/** People paste a whole address, or type a host in capitals or in their own script. */
function hostPattern(typed: string): string {
  const [, wildcard = '', rest = ''] = /^(?:[a-z]+:\/\/)?(\*\.|\*$)?(.*)$/is.exec(typed.trim()) ?? [];
  return wildcard + (URL.parse(`http://${rest}`)?.hostname ?? rest);
}
