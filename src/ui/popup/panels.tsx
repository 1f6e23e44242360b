import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { nameOf, t } from '../../browser/i18n.ts';
import type { JobView } from '../../browser/popup-view.ts';
import { GuardPanel } from './guard-panel.tsx';
import { LeftOutPanel } from './left-out-panel.tsx';
import { textVersion } from './state.ts';
import { TextPanel } from './text-panel.tsx';

type Tab = 'markdown' | 'preview' | 'guard' | 'left-out';

export function Panels({ job, clip }: { job: JobView; clip: NonNullable<JobView['clip']> }): JSX.Element {
  const chosen = useSignal<Tab>(clip.warns ? 'guard' : 'markdown');
  const tabs: Tab[] = ['markdown', 'preview', 'guard'];
  if (job.source?.kind === 'page') tabs.push('left-out');
  const current = tabs.includes(chosen.value) ? chosen.value : 'markdown';

  const move = ({ key }: KeyboardEvent): void => {
    const index = tabs.indexOf(current);
    const target = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[key];
    if (target === undefined) return;
    chosen.value = tabs.at(target) ?? current;
    document.getElementById(chosen.value)?.focus();
  };
  const count = clip.findings.length + clip.unlisted;
  return (
    <section class="panels">
      <div role="tablist" aria-label={t('popup.views')}>
        {tabs.map((tab) => (
          <button
            key={tab}
            id={tab}
            type="button"
            role="tab"
            aria-selected={tab === current}
            aria-controls="panel"
            tabIndex={tab === current ? 0 : -1}
            onClick={() => (chosen.value = tab)}
            onKeyDown={move}
          >
            {nameOf('tab', tab)}
            {tab === 'guard' && count > 0 && ` (${count})`}
          </button>
        ))}
      </div>
      <div id="panel" role="tabpanel" aria-labelledby={current} tabIndex={current === 'markdown' ? undefined : 0}>
        {(current === 'markdown' || current === 'preview') && (
          <TextPanel key={textVersion.value} isPreview={current === 'preview'} />
        )}
        {current === 'guard' && <GuardPanel job={job} clip={clip} />}
        {current === 'left-out' && <LeftOutPanel key={textVersion.value} />}
      </div>
    </section>
  );
}
