import type { JSX } from 'preact';
import { callHost } from '../../browser/call-host.ts';
import { nameOf, t } from '../../browser/i18n.ts';
import type { JobView } from '../../browser/popup-view.ts';
import { formatCount } from '../format.ts';
import { SavingsBars } from '../parts/savings.tsx';
import { Failed } from './failed.tsx';
import { PageRange } from './pdf-forms.tsx';

export function Status({ job }: { job: JobView }): JSX.Element {
  const { status, savings, clip } = job;
  if (status.kind === 'failed') return <Failed job={job} failure={status.failure} />;
  if (status.kind === 'reading') return <Progress done={status.done} total={status.total} />;
  const headline =
    status.kind === 'copied-part'
      ? t('popup.copiedPart', { part: status.part, parts: status.parts })
      : nameOf('status', status.kind);
  return (
    <section class="summary">
      <div class="row" role="status">
        <strong class={`headline ${status.kind}`}>{headline}</strong>
        <span class="muted grow ellipsis" dir="auto">
          {clip?.metadata.title ?? clip?.metadata.url}
        </span>
        <strong class="tokens">
          {savings ? t('popup.tokens', { count: formatCount(savings.copy) }) : t('popup.counting')}
        </strong>
      </div>
      <SavingsBars savings={savings} rows={job.source?.kind === 'page' ? 3 : 2} />
    </section>
  );
}

function Progress({ done, total }: { done: number; total: number }): JSX.Element {
  const label = total > 0 ? t('popup.readingPage', { done, total }) : t('popup.reading');
  return (
    <section class="summary stack">
      <div class="row">
        <strong class="headline grow">{label}</strong>
        <button type="button" onClick={() => void callHost('cancel')}>
          {t('common.cancel')}
        </button>
      </div>
      <progress aria-label={label} {...(total > 0 && { value: done, max: total })} />
      {total > 1 && <PageRange count={total} />}
    </section>
  );
}
