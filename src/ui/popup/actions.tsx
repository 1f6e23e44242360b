import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { callHost } from '../../browser/call-host.ts';
import { t } from '../../browser/i18n.ts';
import type { JobView } from '../../browser/popup-view.ts';
import { formatNumber } from '../format.ts';
import { AdaptiveButton } from '../parts/adaptive-button.tsx';
import { Choice } from '../parts/fields.tsx';
import { text } from './state.ts';

const PART_SIZES = [2000, 4000, 8000, 16_000, 32_000, 100_000];

export function Actions({ job }: { job: JobView }): JSX.Element {
  const disabled = text.value === '';
  return (
    <footer class="stack">
      {job.request.plan.profile.format === 'markdown' && <Parts job={job} />}
      <div class="row">
        <button type="button" class="primary grow" disabled={disabled} onClick={() => void callHost('copy')}>
          {t('common.copy')}
        </button>
        <button type="button" disabled={disabled} onClick={() => void callHost('save')}>
          {t('common.download')}
        </button>
        {job.source?.kind === 'pdf' && !disabled && <AdaptiveButton save={() => callHost('saveAdaptivePdf')} />}
        <button type="button" disabled={disabled} onClick={() => void callHost('collect')}>
          {job.isCollected ? t('popup.collected') : t('popup.collect')}
        </button>
      </div>
    </footer>
  );
}

/** For chats that limit the length of a message. */
function Parts({ job: { savings, status } }: { job: JobView }): JSX.Element | null {
  const chosen = useSignal(8000);
  const sizes = PART_SIZES.filter((size) => size < (savings?.copy.tokens ?? 0));
  const size = sizes.includes(chosen.value) ? chosen.value : sizes.at(-1);
  if (size === undefined) return null;
  const isUnderWay = status.kind === 'copied-part' && status.budget === size && status.part < status.parts;
  const part = isUnderWay ? status.part + 1 : 1;
  return (
    <div class="row parts">
      <Choice
        label={t('popup.partSize')}
        value={size}
        options={sizes}
        nameOf={(tokens) => t('popup.tokens', { count: formatNumber(tokens) })}
        onChange={(tokens) => (chosen.value = tokens)}
      />
      <button type="button" class="quiet" onClick={() => void callHost('copyPart', part, size)}>
        {t('popup.copyPart', { part })}
      </button>
    </div>
  );
}
