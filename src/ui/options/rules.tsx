import type { JSX } from 'preact';
import { nameOf, t } from '../../browser/i18n.ts';
import { CHOICES } from '../../settings/choices.ts';
import { profileOf } from '../../settings/plan.ts';
import type { SiteRule } from '../../settings/schema.ts';
import { Choice, Text } from '../parts/fields.tsx';
import { profileName } from '../parts/profile-choice.tsx';
import type { SectionProps } from './profiles.tsx';

export function Rules({ settings, onChange }: SectionProps): JSX.Element {
  const setRules = (rules: SiteRule[]): void => onChange({ ...settings, rules });
  return (
    <section class="card stack">
      <div class="row">
        <h2 class="grow">{t('options.rules')}</h2>
        <button type="button" onClick={() => setRules([...settings.rules, { host: '', keep: [], drop: [] }])}>
          {t('options.addRule')}
        </button>
      </div>
      <p class="muted">{t('options.rulesHelp')}</p>
      {settings.rules.map((rule, index) => {
        const set = (change: Partial<SiteRule>): void => setRules(settings.rules.with(index, { ...rule, ...change }));
        return (
          <fieldset key={index} class="rule fields" aria-label={rule.host || t('options.addRule')}>
            <Text
              label={t('options.host')}
              value={rule.host}
              placeholder="*.example.org"
              onChange={(host) => set({ host })}
            />
            <Choice
              label={t('options.profile')}
              value={rule.profile}
              options={[undefined, ...settings.profiles.map(({ id }) => id)]}
              nameOf={(id) => (id ? profileName(profileOf(settings, id)) : t('options.asUsual'))}
              onChange={(profile) => set({ profile })}
            />
            <Choice
              label={t('options.scope')}
              value={rule.scope}
              options={[undefined, ...CHOICES.scope]}
              nameOf={(scope) => (scope ? nameOf('scope', scope) : t('options.asUsual'))}
              onChange={(scope) => set({ scope })}
            />
            <Choice
              label={t('options.warnAt')}
              value={rule.warnAt ?? 'medium'}
              options={CHOICES.level}
              nameOf={(level) => nameOf('level', level)}
              onChange={(warnAt) => set({ warnAt })}
            />
            <Text
              rows={2}
              label={t('options.keep')}
              value={rule.keep.join('\n')}
              onChange={(lines) => set({ keep: lines.split('\n') })}
            />
            <Text
              rows={2}
              label={t('options.drop')}
              value={rule.drop.join('\n')}
              onChange={(lines) => set({ drop: lines.split('\n') })}
            />
            <button type="button" onClick={() => setRules(settings.rules.toSpliced(index, 1))}>
              {t('common.delete')}
            </button>
          </fieldset>
        );
      })}
    </section>
  );
}
