import * as v from 'valibot';
import { CHOICES, CHUNK_SIZES } from './choices.ts';
import type { ProblemCode } from './problem.ts';

const SETTINGS_VERSION = 1;

const Name = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(60));
const Scope = v.picklist(CHOICES.scope);
const Selectors = v.array(v.pipe(v.string(), v.trim(), v.nonEmpty()));
const ChunkSize = v.pipe(
  v.number(),
  v.check(
    (size) => Number.isInteger(size) && size >= CHUNK_SIZES.least && size <= CHUNK_SIZES.most,
    'chunk-size' satisfies ProblemCode,
  ),
);

export const ProfileSchema = v.strictObject({
  id: Name,
  name: Name,
  format: v.picklist(CHOICES.format),
  scope: Scope,
  links: v.boolean(),
  images: v.boolean(),
  tables: v.picklist(CHOICES.tables),
  comments: v.boolean(),
  frontMatter: v.boolean(),
  flagged: v.picklist(CHOICES.flagged),
  refusesCritical: v.boolean(),
  chunking: v.picklist(CHOICES.chunking),
  chunkSize: ChunkSize,
  fileName: v.pipe(
    v.string(),
    v.regex(/^(?:[^{}]|\{(?:title|host|date|author)\})+$/, 'file-name' satisfies ProblemCode),
  ),
  prompt: v.pipe(v.string(), v.maxLength(20_000)),
  tokenizer: v.picklist(CHOICES.tokenizer),
});

const RuleSchema = v.strictObject({
  host: v.pipe(
    v.string(),
    v.transform(hostPattern),
    v.regex(/^(?:\*|(?:\*\.)?[a-z\d_-]+(?:\.[a-z\d_-]+)*|\[[\da-f:]+\])$/, 'host' satisfies ProblemCode),
  ),
  profile: v.optional(Name),
  scope: v.optional(Scope),
  keep: v.optional(Selectors, []),
  drop: v.optional(Selectors, []),
  warnAt: v.optional(v.picklist(CHOICES.level)),
});

export const SettingsSchema = v.strictObject({
  version: v.literal(SETTINGS_VERSION, 'version' satisfies ProblemCode),
  /** The id of the profile in use. */
  profile: Name,
  profiles: v.pipe(v.array(ProfileSchema), v.nonEmpty()),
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
