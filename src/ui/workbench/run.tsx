import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { requestAccess } from '../../browser/access.ts';
import { callHost } from '../../browser/call-host.ts';
import { writeClipboard } from '../../browser/clipboard.ts';
import { download } from '../../browser/download.ts';
import { describeFailure, t } from '../../browser/i18n.ts';
import { attempt } from '../../clip/failure.ts';
import { canRetry, isPending, type Row } from '../../pipeline/batch/batch.ts';
import { joinResults, resultsOf, totalTokens, zipResults } from '../../pipeline/batch/bundle.ts';
import { profileOf } from '../../settings/plan.ts';
import { formatCount, formatNumber } from '../format.ts';
import { useLeaveWarning } from '../parts/leave-warning.ts';
import { batch, clearBatch, currentSettings } from './state.ts';
import { Table } from './table.tsx';

export function Run({ rows }: { rows: readonly Row[] }): JSX.Element {
  const outcome = useSignal<{ rows: readonly Row[]; message: string }>();
  const savedRows = useSignal<readonly Row[]>();
  const results = resultsOf(rows);
  const pending = rows.filter(isPending).length;
  const retriable = rows.filter(canRetry).length;
  const patterns = rows.flatMap(({ state }) => (state.kind === 'needs-access' ? [state.pattern] : []));
  const tokens = formatCount({
    tokens: totalTokens(results),
    estimated: results.some(({ savings }) => savings.copy.estimated),
  });
  const warnings = results.filter(({ clip }) => clip.warns).length;

  const hasUnsaved = savedRows.value !== rows && results.length + pending > 0;
  useLeaveWarning(hasUnsaved);

  const deliver = async (work: () => Promise<void>, done: string): Promise<void> => {
    const result = await attempt(work);
    outcome.value = { rows, message: 'failure' in result ? describeFailure(result.failure) : done };
    if (!('failure' in result)) savedRows.value = rows;
  };
  const settings = currentSettings();
  const copyAll = (): Promise<void> =>
    deliver(
      () => writeClipboard(joinResults(results, profileOf(settings, settings.profile).prompt)),
      t('workbench.copied', { count: results.length, tokens }),
    );
  const saveZip = (): Promise<void> =>
    deliver(async () => download('pith.zip', await zipResults(rows, describeFailure)), t('status.saved'));
  const clear = (): void => {
    if (hasUnsaved && !confirm(t('workbench.confirmClear'))) return;
    if (rows.some(({ source }) => source.kind === 'collected')) void callHost('clearCollection');
    clearBatch();
  };

  return (
    <section class="stack">
      <div class="row wrap toolbar">
        <strong class="grow totals">
          {t('workbench.totals', { done: formatNumber(results.length), all: formatNumber(rows.length), tokens })}
        </strong>
        {patterns.length > 0 && (
          <button type="button" onClick={() => void requestAccess(patterns, true).then(() => batch.retry())}>
            {t('common.allow')}
          </button>
        )}
        {pending > 0 && (
          <button type="button" onClick={() => batch.cancel()}>
            {t('common.cancel')}
          </button>
        )}
        {retriable > 0 && (
          <button type="button" onClick={() => batch.retry()}>
            {t('workbench.retry', { count: retriable })}
          </button>
        )}
        <button type="button" onClick={clear}>
          {t('workbench.clear')}
        </button>
        <button type="button" disabled={pending > 0} onClick={() => void saveZip()}>
          {t('workbench.zip')}
        </button>
        <button
          type="button"
          class="primary"
          disabled={pending > 0 || results.length === 0}
          onClick={() => void copyAll()}
        >
          {t('workbench.copyAll')}
        </button>
      </div>
      {pending > 0 && <progress aria-label={t('row.reading')} value={rows.length - pending} max={rows.length} />}
      <p class="muted" role="status">
        {outcome.value?.rows === rows && outcome.value.message}
      </p>
      {warnings > 0 && (
        <p class="notice warning" role="alert">
          {t('workbench.warnings', { count: warnings })}
        </p>
      )}
      <Table rows={rows} />
    </section>
  );
}
