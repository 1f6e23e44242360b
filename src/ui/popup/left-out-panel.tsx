import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { callHost } from '../../browser/call-host.ts';
import { describeFailure, nameOf, t } from '../../browser/i18n.ts';
import { attempt, type Result } from '../../clip/failure.ts';
import type { Comparison } from '../../pipeline/compare.ts';
import { formatCount } from '../format.ts';
import { MAX_SHOWN_LENGTH, Preview } from '../parts/preview.tsx';

export function LeftOutPanel(): JSX.Element {
  const result = useSignal<Result<Comparison | undefined>>();
  useEffect(() => {
    void attempt(() => callHost('compare')).then((outcome) => (result.value = outcome));
  }, [result]);
  if (result.value && 'failure' in result.value) return <p>{describeFailure(result.value.failure)}</p>;
  const comparison = result.value?.value;
  if (!comparison) return <p class="muted">{t('popup.counting')}</p>;
  return (
    <div class="stack">
      <dl class="scopes">
        {comparison.scopes.map((count) => (
          <div key={count.scope}>
            <dt>{nameOf('scope', count.scope)}</dt>
            <dd>{t('popup.tokens', { count: formatCount(count) })}</dd>
          </div>
        ))}
      </dl>
      {comparison.leftOut ? (
        <Preview markdown={comparison.leftOut.slice(0, MAX_SHOWN_LENGTH)} />
      ) : (
        <p class="muted">{t('popup.nothingLeftOut')}</p>
      )}
    </div>
  );
}
