import type { ConvertOptions } from '../clip/clip.ts';
import type { Level } from '../clip/finding.ts';
import { CHAT } from './defaults.ts';
import type { Profile, Settings, SiteRule } from './schema.ts';

export interface Selectors {
  keep: string[];
  drop: string[];
}

/** What the settings come to for one address. */
export interface Plan {
  profile: Profile;
  /** The scope that a site rule asks for, over the profile's. */
  scope: SiteRule['scope'];
  selectors: Selectors;
  warnAt: Level;
}

/** The rule with the most exact pattern for a host. `*.example.org` matches example.org and all that is under it. */
export function ruleFor({ rules }: Settings, address: string): SiteRule | undefined {
  const host = URL.parse(address)?.hostname;
  if (!host) return undefined;
  const exactness = ({ host: pattern }: SiteRule): number => {
    if (pattern === host || `www.${pattern}` === host) return 1000 + pattern.length;
    return pattern.startsWith('*') && `.${host}`.endsWith(pattern.slice(1)) ? pattern.length : 0;
  };
  return rules.filter(exactness).toSorted((a, b) => exactness(b) - exactness(a))[0];
}

export function profileOf({ profiles }: Settings, id: string): Profile {
  return profiles.find((profile) => profile.id === id) ?? CHAT;
}

export function planFor(settings: Settings, address: string): Plan {
  const {
    profile = settings.profile,
    scope,
    keep = [],
    drop = [],
    warnAt = 'medium',
  } = ruleFor(settings, address) ?? {};
  return { profile: profileOf(settings, profile), scope, selectors: { keep, drop }, warnAt };
}

export function optionsOf({ profile, scope, warnAt }: Plan): ConvertOptions {
  const { links, images, tables, comments, flagged } = profile;
  return { scope: scope ?? profile.scope, links, images, tables, comments, flagged, warnAt, rules: true, restored: [] };
}

/** The settings with these selectors as the rule for an address's host. */
export function withSelectors(settings: Settings, address: string, selectors: Selectors): Settings {
  const host = new URL(address).hostname;
  const rule = { ...ruleFor(settings, address), host, ...selectors };
  return { ...settings, rules: [...settings.rules.filter((other) => other.host !== host), rule] };
}

export function withProfile(settings: Settings, id: string, change: Partial<Profile>): Settings {
  return {
    ...settings,
    profiles: settings.profiles.map((profile) => (profile.id === id ? { ...profile, ...change } : profile)),
  };
}
