import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { download } from '../../browser/download.ts';
import { describeFailure, nameOf, t } from '../../browser/i18n.ts';
import type { Clip } from '../../clip/clip.ts';
import { attempt } from '../../clip/failure.ts';
import { ADAPTIVE_EXTENSION } from '../../pipeline/adapt.ts';
import { hasLostLetters } from '../../pipeline/batch/address-list.ts';
import type { Row } from '../../pipeline/batch/batch.ts';
import type { Clipped } from '../../pipeline/batch/clip-source.ts';
import { extensionOf } from '../../pipeline/batch/file-kind.ts';
import type { Source } from '../../pipeline/batch/source.ts';
import { describeGap, formatCount } from '../format.ts';
import { AdaptiveButton } from '../parts/adaptive-button.tsx';
import { LevelTag } from '../parts/findings.tsx';
import { verdict } from '../parts/savings.tsx';
import { PreviewDialog } from './preview-dialog.tsx';

const previewed = signal<{ label: string; clip: Clip }>();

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
      {previewed.value && <PreviewDialog {...previewed.value} onClose={() => (previewed.value = undefined)} />}
    </>
  );
}

function whySkipped(source: Source): string {
  if (source.kind === 'file')
    return extensionOf(source.path) === 'css' ? t('workbench.styleSheet') : t('workbench.unknownKind');
  const isGarbled = source.kind === 'unusable' && hasLostLetters(source.text);
  return isGarbled ? t('failure.file_encoding') : t('workbench.notAnAddress');
}

function notesOf({ state, source }: Row): string[] {
  if (state.kind === 'failed') return [describeFailure(state.failure)];
  if (state.kind === 'needs-access') return [nameOf('failure', state.kind, state.pattern)];
  if (state.kind === 'skipped') return [whySkipped(source)];
  if (state.kind !== 'done') return [];
  const { result, sameAs } = state;
  return [
    ...(sameAs === undefined ? [] : [t('workbench.sameAs', { name: sameAs })]),
    ...(result.unstyled ? [t('workbench.unstyled')] : []),
    ...(result.ruleMissed ? [t('popup.ruleMissed')] : []),
    ...result.clip.gaps.map(describeGap),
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
            onClick={() => (previewed.value = { label, clip: result.clip })}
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
          <span title={nameOf('baseline', baseline.kind)}>{verdict(result.savings.copy.tokens, baseline.tokens)}</span>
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
