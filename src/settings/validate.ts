import * as v from 'valibot';
import { type Settings, SettingsSchema } from './schema.ts';

/** Where settings are wrong, as in `rules[2].keep[0]`, and how. */
export interface Problem {
  place: string;
  message: string;
}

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
  if (!result.success) {
    const [{ path = [], message }] = result.issues;
    const place = path.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
    return { problem: { place: place.slice(1) || 'settings', message } };
  }
  const [problem] = crossCheck(result.output, check);
  return problem ? { problem } : { settings: result.output };
}

export function parseSettings(json: string, check?: IsSelector): Validated {
  try {
    return validateSettings(JSON.parse(json), check);
  } catch (error) {
    return { problem: { place: 'JSON', message: error instanceof Error ? error.message : String(error) } };
  }
}

function* crossCheck({ profile, profiles, rules }: Settings, check: IsSelector): Generator<Problem> {
  const ids = profiles.map(({ id }) => id);
  for (const [index, id] of ids.entries()) {
    if (ids.indexOf(id) < index) yield { place: `profiles[${index}].id`, message: `Two profiles have the id "${id}".` };
  }
  if (!ids.includes(profile)) yield { place: 'profile', message: `There is no profile "${profile}".` };
  for (const [index, rule] of rules.entries()) {
    if (rule.profile !== undefined && !ids.includes(rule.profile)) {
      yield { place: `rules[${index}].profile`, message: `There is no profile "${rule.profile}".` };
    }
    for (const list of ['keep', 'drop'] as const) {
      const bad = rule[list].findIndex((selector) => !check(selector));
      if (bad >= 0)
        yield { place: `rules[${index}].${list}[${bad}]`, message: `"${rule[list][bad]}" is not a CSS selector.` };
    }
  }
}
