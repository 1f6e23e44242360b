import type { BaseIssue } from 'valibot';

/** A schema gives one of these as its message. */
const SCHEMA_CODES = ['version', 'chunk-size', 'file-name', 'host'] as const;

export type ProblemCode =
  | (typeof SCHEMA_CODES)[number]
  | 'json'
  | 'encoding'
  | 'missing'
  | 'unknown-key'
  | 'type'
  | 'choice'
  | 'empty'
  | 'too-long'
  | 'selector'
  | 'same-id'
  | 'no-profile';

/** Where settings are wrong, as in `rules[2].keep[0]`, and how. */
export interface Problem {
  place: string;
  code: ProblemCode;
  detail: string;
}

export function problemAt(place: string, code: ProblemCode, detail = ''): Problem {
  return { place, code, detail };
}

export function problemOf({ path, type, message, expected, input, requirement }: BaseIssue<unknown>): Problem {
  const steps = (path ?? []).map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  const place = steps.join('').slice(1) || 'settings';
  const own = SCHEMA_CODES.find((code) => code === message);
  if (own) return problemAt(place, own);
  if (expected === 'never') return problemAt(place, 'unknown-key');
  if (input === undefined) return problemAt(place, 'missing');
  if (type === 'non_empty') return problemAt(place, 'empty');
  if (type === 'max_length') return problemAt(place, 'too-long', String(requirement));
  if (type === 'picklist') return problemAt(place, 'choice', expected?.match(/\w+/g)?.join(', '));
  return problemAt(place, 'type', expected?.toLowerCase());
}
