import type { JSX } from 'preact';
import { nameOf, t } from '../../browser/i18n.ts';
import { percentSaved, type Savings } from '../../tokens/savings.ts';
import { formatCount } from '../format.ts';
import './savings.css';

export function verdict(copy: number, baseline: number): string {
  const percent = percentSaved(copy, baseline);
  if (copy > baseline) return t('savings.larger', { percent: percent === 0 ? '<1' : -percent });
  return t('savings.saved', { percent });
}

/** `rows` holds the room while the counts are made, so that nothing moves under the pointer. */
export function SavingsBars({ savings, rows }: { savings: Savings | undefined; rows: number }): JSX.Element {
  const { copy, baselines = [] } = savings ?? {};
  const longest = Math.max(1, copy?.tokens ?? 0, ...baselines.map(({ tokens }) => tokens));
  const bar = (tokens: number, kind: string): JSX.Element => (
    <span class="track">
      <span class={`bar ${kind}`} style={{ width: `${(100 * tokens) / longest}%` }} />
    </span>
  );
  return (
    <ul class="savings" style={{ minHeight: `${rows * 19}px` }} aria-label={t('savings.title')}>
      {copy &&
        baselines.map((baseline) => (
          <li key={baseline.kind}>
            <span>{nameOf('baseline', baseline.kind)}</span>
            {bar(baseline.tokens, 'baseline')}
            <span>{formatCount(baseline)}</span>
            <strong class={copy.tokens > baseline.tokens ? 'muted' : 'saved'}>
              {verdict(copy.tokens, baseline.tokens)}
            </strong>
          </li>
        ))}
      {copy && (
        <li>
          <span>{t('savings.copy')}</span>
          {bar(copy.tokens, 'copy')}
          <span>{formatCount(copy)}</span>
        </li>
      )}
    </ul>
  );
}
