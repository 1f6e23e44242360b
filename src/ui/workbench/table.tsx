import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { download } from '../../browser/download.ts';
import { describeFailure, nameOf, t } from '../../browser/i18n.ts';
import { attempt } from '../../clip/failure.ts';
import { ADAPTIVE_EXTENSION } from '../../pipeline/adapt.ts';
import type { Row } from '../../pipeline/batch/batch.ts';
import type { Clipped } from '../../pipeline/batch/clip-source.ts';
import { percentSaved } from '../../tokens/savings.ts';
import { formatCount } from '../format.ts';
import { AdaptiveButton } from '../parts/adaptive-button.tsx';
import { Findings, LevelTag } from '../parts/findings.tsx';
import { Preview } from '../parts/preview.tsx';

const MAX_PREVIEW_LENGTH = 60_000;
const MAX_FINDINGS = 50;

const previewed = signal<{ label: string; result: Clipped }>();

/** Preact skips an element that it has drawn before, so only the rows that have changed are compared. */
const drawn = new WeakMap<Row, JSX.Element>();

export function Table({ rows }: { rows: readonly Row[] }): JSX.Element {
  return (
    <>
      <table class="sources">
        <thead>
          <tr>
            {(['source', 'state', 'tokens', 'saved', 'guard'] as const).map((column) => (
              <th key={column} class={column} scope="col">
                {nameOf('column', column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{rows.map((row) => drawn.getOrInsertComputed(row, () => <SourceRow key={row.id} row={row} />))}</tbody>
      </table>
      <PreviewDialog />
    </>
  );
}

function notesOf({ state, source }: Row): string[] {
  if (state.kind === 'failed') return [describeFailure(state.failure)];
  if (state.kind === 'needs-access') return [nameOf('failure', state.kind, state.pattern)];
  if (state.kind === 'skipped')
    return [source.kind === 'file' ? t('workbench.unknownKind') : t('workbench.notAnAddress')];
  if (state.kind !== 'done') return [];
  const { result, sameAs } = state;
  return [
    ...(sameAs === undefined ? [] : [t('workbench.sameAs', { name: sameAs })]),
    ...(result.unstyled ? [t('workbench.unstyled')] : []),
    ...(result.ruleMissed ? [t('popup.ruleMissed')] : []),
    ...result.clip.gaps.map((gap) => nameOf('gap', gap.kind, 'pages' in gap ? gap.pages : '')),
  ];
}

function SourceRow({ row }: { row: Row }): JSX.Element {
  const { label, state } = row;
  const result = state.kind === 'done' ? state.result : undefined;
  const [baseline] = result?.savings.baselines ?? [];
  return (
    <tr class={state.kind}>
      <td>
        {result ? (
          <button
            type="button"
            class="quiet"
            title={t('tab.preview')}
            onClick={() => (previewed.value = { label, result })}
          >
            {label}
          </button>
        ) : (
          label
        )}
        {notesOf(row).map((note) => (
          <p key={note} class="muted">
            {note}
          </p>
        ))}
        {result?.adapt && <SaveAdaptive result={result} adapt={result.adapt} />}
      </td>
      <td class="state">{nameOf('row', state.kind)}</td>
      <td class="tokens">{result && formatCount(result.savings.copy)}</td>
      <td class="saved">
        {result && baseline && (
          <span title={nameOf('baseline', baseline.kind)}>
            {percentSaved(result.savings.copy.tokens, baseline.tokens)}%
          </span>
        )}
      </td>
      <td>{result && <LevelTag score={result.clip.score} />}</td>
    </tr>
  );
}

function SaveAdaptive({ result, adapt }: { result: Clipped; adapt: () => Promise<Blob> }): JSX.Element {
  const problem = useSignal('');
  const save = async (): Promise<void> => {
    const outcome = await attempt(async () =>
      download(result.fileName.replace(/[^.]+$/, ADAPTIVE_EXTENSION), await adapt()),
    );
    problem.value = 'failure' in outcome ? describeFailure(outcome.failure) : '';
  };
  return (
    <>
      <AdaptiveButton save={save} />
      {problem.value && (
        <p class="notice failure" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}

function PreviewDialog(): JSX.Element | null {
  if (!previewed.value) return null;
  const {
    label,
    result: { clip },
  } = previewed.value;
  const findings = clip.findings.toSorted((a, b) => b.score - a.score).slice(0, MAX_FINDINGS);
  return (
    <dialog ref={(dialog) => dialog?.showModal()} aria-label={label} onClose={() => (previewed.value = undefined)}>
      <form method="dialog" class="row">
        <strong class="grow ellipsis">{label}</strong>
        <button type="submit">{t('common.close')}</button>
      </form>
      {findings.length > 0 && (
        <details open={clip.warns}>
          <summary>
            {t('tab.guard')} ({clip.findings.length})
          </summary>
          <Findings findings={findings} />
        </details>
      )}
      <Preview markdown={clip.markdown.slice(0, MAX_PREVIEW_LENGTH)} />
    </dialog>
  );
}
