import type { JSX } from 'preact';
import { callBackground } from '../../browser/call-background.ts';
import { callHost } from '../../browser/call-host.ts';
import { nameOf, t } from '../../browser/i18n.ts';
import type { JobView } from '../../browser/popup-view.ts';
import type { Scope } from '../../clip/reading.ts';
import { CHOICES } from '../../settings/choices.ts';
import { Check } from '../parts/fields.tsx';
import { PageRange } from './pdf-forms.tsx';

export function Controls({ job: { options, source, request, pages } }: { job: JobView }): JSX.Element | null {
  if (!source || source.kind === 'text') return null;
  const toggle = (change: { links: boolean } | { images: boolean }): void => {
    void callBackground('rememberOptions', request.plan.profile.id, change);
    void callHost('change', change);
  };
  return (
    <div class="row wrap">
      {source.kind === 'page' && <ScopeSwitch value={options.scope} hasSelection={source.hasSelection} />}
      {(source.pageCount ?? 1) > 1 && <PageRange pages={pages} count={source.pageCount} />}
      <Check label={t('options.links')} value={options.links} onChange={(links) => toggle({ links })} />
      {source.kind === 'page' && (
        <Check label={t('options.images')} value={options.images} onChange={(images) => toggle({ images })} />
      )}
      {source.comments > 0 && options.scope === 'auto' && (
        <Check
          label={t('popup.comments', { count: source.comments })}
          value={options.comments}
          onChange={(comments) => void callHost('change', { comments })}
        />
      )}
    </div>
  );
}

function ScopeSwitch({ value, hasSelection }: { value: Scope; hasSelection: boolean }): JSX.Element {
  const scopes: readonly Scope[] = hasSelection ? ['selection', ...CHOICES.scope] : CHOICES.scope;
  return (
    <fieldset class="switch" aria-label={t('options.scope')}>
      {scopes.map((scope) => (
        <label key={scope}>
          <input
            type="radio"
            name="scope"
            value={scope}
            checked={scope === value}
            onChange={() => void callHost('change', { scope })}
          />
          {nameOf('scope', scope)}
        </label>
      ))}
    </fieldset>
  );
}
