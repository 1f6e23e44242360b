import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../../browser/i18n.ts';
import { MAX_SHOWN_LENGTH, Preview } from '../parts/preview.tsx';
import { edit, text } from './state.ts';

/** A long text is shown a stretch at a time. Each ends at the end of a line, unless the line is far too long. */
function stretchEnds(whole: string): number[] {
  const ends: number[] = [];
  for (let end = MAX_SHOWN_LENGTH; end < whole.length; end += MAX_SHOWN_LENGTH) {
    end += whole.slice(end, end + MAX_SHOWN_LENGTH).indexOf('\n') + 1;
    ends.push((whole.codePointAt(end - 1) ?? 0) > 0xffff ? end + 1 : end);
  }
  return [...ends.filter((end) => end < whole.length), whole.length];
}

export function TextPanel({ isPreview }: { isPreview: boolean }): JSX.Element {
  const ends = useSignal(stretchEnds(text.peek()));
  const index = useSignal(0);
  const start = ends.value[index.value - 1] ?? 0;
  const end = ends.value[index.value] ?? 0;
  const stretch = text.value.slice(start, end);

  const replace = (replacement: string): void => {
    const growth = replacement.length - (end - start);
    ends.value = ends.value.map((other, i) => (i >= index.value ? other + growth : other));
    edit(start, end, replacement);
  };
  return (
    <>
      {ends.value.length > 1 && (
        <div class="row pager">
          <span class="muted grow">{t('popup.stretch', { index: index.value + 1, count: ends.value.length })}</span>
          <button type="button" class="quiet" disabled={index.value === 0} onClick={() => index.value--}>
            {t('common.previous')}
          </button>
          <button
            type="button"
            class="quiet"
            disabled={index.value === ends.value.length - 1}
            onClick={() => index.value++}
          >
            {t('common.next')}
          </button>
        </div>
      )}
      {isPreview ? (
        <Preview markdown={stretch} />
      ) : (
        <textarea
          aria-label={t('popup.editor')}
          spellcheck={false}
          value={stretch}
          onInput={({ currentTarget }) => replace(currentTarget.value)}
        />
      )}
    </>
  );
}
