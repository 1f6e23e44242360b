import type { JSX } from 'preact';
import { t } from '../../browser/i18n.ts';
import { Actions } from './actions.tsx';
import { Controls } from './controls.tsx';
import { Header } from './header.tsx';
import { Drafts, Notices } from './notices.tsx';
import { Panels } from './panels.tsx';
import { view } from './state.ts';
import { Status } from './status.tsx';
import './popup.css';

export function Popup(): JSX.Element {
  const { job, drafts = [], collected = 0 } = view.value ?? {};
  const clip = job?.status.kind === 'reading' ? undefined : job?.clip;
  return (
    <main class={clip ? 'popup stack full' : 'popup stack'}>
      <Header job={job} collected={collected} />
      {job ? <Status job={job} /> : view.value && <p class="notice">{t('popup.nothingYet')}</p>}
      {job && <Notices job={job} />}
      <Drafts titles={drafts} />
      {job && clip && (
        <>
          <Controls job={job} />
          <Panels job={job} clip={clip} />
          <Actions job={job} />
        </>
      )}
    </main>
  );
}
