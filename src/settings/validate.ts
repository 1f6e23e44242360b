import * as v from 'valibot';
import { type Problem, problemAt, problemOf } from './problem.ts';
import { type Settings, SettingsSchema } from './schema.ts';

export type Validated = { settings: Settings } | { problem: Problem };

type IsSelector = (selector: string) => boolean;

/** It needs a DOM, so it is asked where settings are entered and not each time that they are read. */
export function isSelector(selector: string): boolean {
  try {
    document.createDocumentFragment().querySelector(selector);
    return true;
  } catch {
    return false;
  }
}

export function validateSettings(data: unknown, check: IsSelector = () => true): Validated {
  const result = v.safeParse(SettingsSchema, data, { abortEarly: true });
  if (!result.success) return { problem: problemOf(result.issues[0]) };
  const [problem] = crossCheck(result.output, check);
  return problem ? { problem } : { settings: result.output };
}

export function parseSettings(json: string, check?: IsSelector): Validated {
  // A file in another encoding parses, but with marks in place of letters in its prompts and selectors.
  if (json.includes('\uFFFD')) return { problem: problemAt('JSON', 'encoding') };
  try {
    return validateSettings(JSON.parse(json), check);
  } catch (error) {
    return { problem: problemAt('JSON', 'json', error instanceof Error ? error.message : String(error)) };
  }
}

function* crossCheck({ profile, profiles, rules }: Settings, check: IsSelector): Generator<Problem> {
  const ids = profiles.map(({ id }) => id);
  for (const [index, id] of ids.entries()) {
    if (ids.indexOf(id) < index) yield problemAt(`profiles[${index}].id`, 'same-id', id);
  }
  if (!ids.includes(profile)) yield problemAt('profile', 'no-profile', profile);
  for (const [index, rule] of rules.entries()) {
    if (rule.profile !== undefined && !ids.includes(rule.profile)) {
      yield problemAt(`rules[${index}].profile`, 'no-profile', rule.profile);
    }
    for (const list of ['keep', 'drop'] as const) {
      const bad = rule[list].findIndex((selector) => !check(selector));
      if (bad >= 0) yield problemAt(`rules[${index}].${list}[${bad}]`, 'selector', rule[list][bad]);
    }
  }
}
