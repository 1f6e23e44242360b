import * as v from 'valibot';
import { type Plan, planFor } from './plan.ts';
import { type Problem, problemAt, problemOf } from './problem.ts';
import { type Profile, ProfileSchema, type Settings } from './schema.ts';

/** The plan for an address, with a profile and options that the caller has chosen over those of the settings. */
export function overriddenPlan(
  settings: Settings,
  address: string,
  chosen: Partial<Profile> & { profile?: string },
): Plan | Problem {
  const plan = planFor(settings, address);
  const wanted = chosen.profile?.toLowerCase();
  const base =
    wanted === undefined
      ? plan.profile
      : settings.profiles.find(({ id, name }) => [id, name].some((label) => label.toLowerCase() === wanted));
  if (!base) return problemAt('profile', 'choice', settings.profiles.map(({ name }) => name).join(', '));
  const overrides = Object.entries<unknown>(chosen).filter(([key, value]) => key in base && value !== undefined);
  const result = v.safeParse(ProfileSchema, { ...base, ...Object.fromEntries(overrides) });
  if (result.success) return { ...plan, profile: result.output, scope: chosen.scope ?? plan.scope };
  return problemOf(result.issues[0]);
}
