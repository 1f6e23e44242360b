import type { JSX } from 'preact';
import { requestAccess } from '../../browser/access.ts';
import { callHost } from '../../browser/call-host.ts';
import { describeFailure, t } from '../../browser/i18n.ts';
import { openExtensionDetails, openWorkbench } from '../../browser/popup-link.ts';
import type { JobView } from '../../browser/popup-view.ts';
import type { Failure } from '../../clip/failure.ts';
import { PageRange, Password } from './pdf-forms.tsx';

export function Failed({ job, failure }: { job: JobView; failure: Failure }): JSX.Element {
  return (
    <section class="stack">
      <p
        class={failure.code === 'cancelled' ? 'notice' : 'notice failure'}
        role={failure.code === 'cancelled' ? undefined : 'alert'}
      >
        {describeFailure(failure)}
      </p>
      {!job.clip && <Remedy job={job} failure={failure} />}
    </section>
  );
}

function Remedy({ job, failure: { code, detail = '' } }: { job: JobView; failure: Failure }): JSX.Element | null {
  const button = (label: string, act: () => Promise<unknown>): JSX.Element => (
    <button type="button" class="primary" onClick={() => void act()}>
      {label}
    </button>
  );
  switch (code) {
    case 'hidden-address':
    case 'needs-access':
      return button(
        t('common.allow'),
        async () => (await requestAccess(detail ? [detail] : [], !detail)) && callHost('reread', {}),
      );
    case 'file-access':
      return button(t('popup.openDetails'), openExtensionDetails);
    case 'pdf-unfetchable':
      return button(t('menu.workbench'), openWorkbench);
    case 'password-needed':
    case 'password-wrong':
      return <Password />;
    case 'page-range':
    case 'pdf-too-large':
      return <PageRange pages={job.pages} />;
    default:
      return null;
  }
}
