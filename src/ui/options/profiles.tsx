import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { nameOf, t } from '../../browser/i18n.ts';
import { CHOICES } from '../../settings/choices.ts';
import { profileOf, withProfile } from '../../settings/plan.ts';
import type { Profile, Settings } from '../../settings/schema.ts';
import { Check, Choice, Text } from '../parts/fields.tsx';
import { ProfileChoice, profileName } from '../parts/profile-choice.tsx';

export interface SectionProps {
  settings: Settings;
  onChange: (settings: Settings) => void;
}

export function Profiles({ settings, onChange }: SectionProps): JSX.Element {
  const chosen = useSignal(settings.profile);
  const { profiles } = settings;
  const profile = profileOf(settings, profiles.some(({ id }) => id === chosen.value) ? chosen.value : settings.profile);

  const duplicate = (): void => {
    const copy = {
      ...profile,
      id: crypto.randomUUID().slice(0, 8),
      name: t('options.copyOf', { name: profileName(profile) }),
    };
    chosen.value = copy.id;
    onChange({ ...settings, profiles: [...profiles, copy] });
  };
  const remove = (): void => {
    const rest = profiles.filter((other) => other !== profile);
    const rules = settings.rules.map((rule) => (rule.profile === profile.id ? { ...rule, profile: undefined } : rule));
    onChange({
      ...settings,
      rules,
      profiles: rest,
      profile: settings.profile === profile.id ? (rest[0]?.id ?? '') : settings.profile,
    });
  };
  return (
    <section class="card stack">
      <div class="row wrap">
        <h2 class="grow">{t('options.profiles')}</h2>
        <ProfileChoice settings={settings} value={profile.id} onChange={({ id }) => (chosen.value = id)} />
        <button
          type="button"
          disabled={profile.id === settings.profile}
          onClick={() => onChange({ ...settings, profile: profile.id })}
        >
          {profile.id === settings.profile ? t('options.inUse') : t('options.use')}
        </button>
        <button type="button" onClick={duplicate}>
          {t('options.duplicate')}
        </button>
        <button type="button" disabled={profiles.length === 1} onClick={remove}>
          {t('common.delete')}
        </button>
      </div>
      <ProfileFields profile={profile} set={(change) => onChange(withProfile(settings, profile.id, change))} />
    </section>
  );
}

function ProfileFields({ profile, set }: { profile: Profile; set: (change: Partial<Profile>) => void }): JSX.Element {
  return (
    <>
      <div class="fields">
        <Text label={t('options.name')} value={profileName(profile)} onChange={(name) => set({ name })} />
        <Choice
          label={t('options.format')}
          value={profile.format}
          options={CHOICES.format}
          nameOf={(format) => nameOf('format', format)}
          onChange={(format) => set({ format })}
        />
        <Choice
          label={t('options.scope')}
          value={profile.scope}
          options={CHOICES.scope}
          nameOf={(scope) => nameOf('scope', scope)}
          onChange={(scope) => set({ scope })}
        />
        <Choice
          label={t('options.tables')}
          value={profile.tables}
          options={CHOICES.tables}
          nameOf={(tables) => nameOf('tables', tables)}
          onChange={(tables) => set({ tables })}
        />
        <Choice
          label={t('options.chunking')}
          value={profile.chunking}
          options={CHOICES.chunking}
          nameOf={(chunking) => nameOf('chunking', chunking)}
          onChange={(chunking) => set({ chunking })}
        />
        <Text
          label={t('options.chunkSize')}
          value={String(profile.chunkSize || '')}
          onChange={(size) => set({ chunkSize: Number(size.replaceAll(/\D/g, '')) })}
        />
        <Choice
          label={t('options.tokenizer')}
          value={profile.tokenizer}
          options={CHOICES.tokenizer}
          nameOf={(tokenizer) => (tokenizer === 'other' ? t('options.otherTokenizer') : tokenizer)}
          onChange={(tokenizer) => set({ tokenizer })}
        />
        <Text
          label={t('options.fileName')}
          value={profile.fileName}
          placeholder="{date} {host} {title}"
          onChange={(fileName) => set({ fileName })}
        />
        <Text wide rows={2} label={t('options.prompt')} value={profile.prompt} onChange={(prompt) => set({ prompt })} />
      </div>
      <div class="fields">
        <Check label={t('options.links')} value={profile.links} onChange={(links) => set({ links })} />
        <Check label={t('options.images')} value={profile.images} onChange={(images) => set({ images })} />
        <Check label={t('options.comments')} value={profile.comments} onChange={(comments) => set({ comments })} />
        <Check
          label={t('options.frontMatter')}
          value={profile.frontMatter}
          onChange={(frontMatter) => set({ frontMatter })}
        />
        <Check
          label={t('options.removeFlagged')}
          value={profile.flagged === 'remove'}
          onChange={(removes) => set({ flagged: removes ? 'remove' : 'keep' })}
        />
        <Check
          label={t('options.refusesCritical')}
          value={profile.refusesCritical}
          onChange={(refusesCritical) => set({ refusesCritical })}
        />
      </div>
    </>
  );
}
