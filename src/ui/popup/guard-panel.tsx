import type { JSX } from 'preact';
import { callHost } from '../../browser/call-host.ts';
import { t } from '../../browser/i18n.ts';
import { pointOutInTab } from '../../browser/popup-link.ts';
import type { JobView } from '../../browser/popup-view.ts';
import type { Finding } from '../../clip/finding.ts';
import { Findings, LevelTag } from '../parts/findings.tsx';
import { Offer } from '../parts/offer.tsx';

export function GuardPanel({ job, clip }: { job: JobView; clip: NonNullable<JobView['clip']> }): JSX.Element {
  const { restored } = job.options;
  const actions = ({ id, element, removed, visibility }: Finding): JSX.Element => {
    // Characters that nobody sees have no text of their own to put back.
    const canRestore = removed && !(visibility.kind === 'concealed' && visibility.reason === 'characters');
    return (
      <>
        {element !== undefined && job.source?.kind === 'page' && (
          <Offer label={t('guard.show')} act={() => pointOutInTab(job.request.tabId, element)} />
        )}
        {canRestore && (
          <Offer label={t('guard.restore')} act={() => callHost('change', { restored: [...restored, id] })} />
        )}
        {restored.includes(id) && (
          <Offer
            label={t('guard.removeAgain')}
            act={() => callHost('change', { restored: restored.filter((other) => other !== id) })}
          />
        )}
      </>
    );
  };
  const verdictIfClean = clip.findings.length > 0 ? t('guard.onlyConcealed') : t('guard.caveat');
  return (
    <div class="guard">
      <div class="row">
        <LevelTag score={clip.score} />
        <span class="muted grow">{clip.score > 0 ? t('guard.highest') : verdictIfClean}</span>
        <Offer label={t('guard.saveReport')} act={() => callHost('saveReport')} />
      </div>
      {clip.findings.length > 0 && <Findings findings={clip.findings} actions={actions} />}
      {clip.unlisted > 0 && <p class="muted">{t('guard.unlisted', { count: clip.unlisted })}</p>}
    </div>
  );
}
