import type { JSX } from 'preact';
import { t } from '../../browser/i18n.ts';
import { DEFAULT_SETTINGS } from '../../settings/defaults.ts';
import { profileOf } from '../../settings/plan.ts';
import type { Profile, Settings } from '../../settings/schema.ts';
import { Choice } from './fields.tsx';

const BUILT_IN = ['chat', 'strict', 'rag', 'search', 'archive'] as const;

/** A built-in profile is named in the user's language until the user renames it. */
export function profileName({ id, name }: Profile): string {
  const builtIn = BUILT_IN.find((other) => other === id);
  return builtIn && name === profileOf(DEFAULT_SETTINGS, id).name ? t(`profile.${builtIn}`) : name;
}

interface Props {
  settings: Settings;
  value: string;
  onChange: (profile: Profile) => void;
}

export function ProfileChoice({ settings, value, onChange }: Props): JSX.Element {
  return (
    <Choice
      bare
      label={t('options.profile')}
      value={value}
      options={settings.profiles.map(({ id }) => id)}
      nameOf={(id) => profileName(profileOf(settings, id))}
      onChange={(id) => onChange(profileOf(settings, id))}
    />
  );
}
