import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../../browser/i18n.ts';

export function AdaptiveButton({ save }: { save: () => Promise<void> }): JSX.Element {
  const isWriting = useSignal(false);
  const press = (): void => {
    isWriting.value = true;
    void save().finally(() => (isWriting.value = false));
  };
  return (
    <button type="button" title={t('adaptive.help')} disabled={isWriting} onClick={press}>
      {isWriting.value ? t('adaptive.writing') : t('adaptive.save')}
    </button>
  );
}
