import type { JSX } from 'preact';
import { callBackground } from '../../browser/call-background.ts';
import { callHost } from '../../browser/call-host.ts';
import { t } from '../../browser/i18n.ts';
import { openOptions, openWorkbench, startPicker } from '../../browser/popup-link.ts';
import type { JobView } from '../../browser/popup-view.ts';
import type { Profile } from '../../settings/schema.ts';
import { Brand } from '../parts/brand.tsx';
import { ProfileChoice } from '../parts/profile-choice.tsx';
import { stored } from '../parts/stored-settings.ts';

const ICONS = {
  pick: 'M8 3H4a1 1 0 0 0-1 1v4m9-5h4a1 1 0 0 1 1 1v3M3 12v4a1 1 0 0 0 1 1h3m3-7 8 3-3.5 1.5L13 18z',
  workbench: 'm10 3 7.5 4-7.5 4-7.5-4zm-7.5 7.5 7.5 4 7.5-4M2.5 14l7.5 4 7.5-4',
  options: 'M3 6h7m4 0h3M3 14h3m4 0h7M12 4a2 2 0 1 0 0 4 2 2 0 0 0 0-4zm-4 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4z',
};

function IconButton({
  icon,
  label,
  onClick,
}: {
  icon: keyof typeof ICONS;
  label: string;
  onClick: () => Promise<void>;
}): JSX.Element {
  return (
    <button type="button" class="icon" aria-label={label} title={label} onClick={() => void onClick().then(close)}>
      <svg
        width="20"
        height="20"
        fill="none"
        stroke="currentColor"
        stroke-width="1.5"
        stroke-linejoin="round"
        stroke-linecap="round"
        aria-hidden="true"
      >
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

export function Header({ job, collected }: { job: JobView | undefined; collected: number }): JSX.Element {
  const settings = stored.value?.settings;
  const choose = (profile: Profile): void => {
    void callBackground('rememberProfile', profile.id);
    if (job?.source) void callHost('useProfile', profile);
  };
  return (
    <header class="row">
      <Brand />
      {settings && (
        <ProfileChoice
          settings={settings}
          value={job?.source ? job.request.plan.profile.id : settings.profile}
          onChange={choose}
        />
      )}
      {job?.source?.kind === 'page' && (
        <IconButton icon="pick" label={t('popup.pick')} onClick={() => startPicker(job.request.tabId)} />
      )}
      <IconButton
        icon="workbench"
        label={collected > 0 ? t('popup.workbenchWith', { count: collected }) : t('menu.workbench')}
        onClick={openWorkbench}
      />
      <IconButton icon="options" label={t('options.title')} onClick={openOptions} />
    </header>
  );
}
