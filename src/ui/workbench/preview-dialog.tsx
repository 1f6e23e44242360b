import type { JSX } from 'preact';
import { t } from '../../browser/i18n.ts';
import type { Clip } from '../../clip/clip.ts';
import { Findings } from '../parts/findings.tsx';
import { MAX_SHOWN_LENGTH, Preview } from '../parts/preview.tsx';

const MAX_FINDINGS = 50;

interface Props {
  label: string;
  clip: Clip;
  onClose: () => void;
}

export function PreviewDialog({ label, clip, onClose }: Props): JSX.Element {
  const findings = clip.findings.toSorted((a, b) => b.score - a.score).slice(0, MAX_FINDINGS);
  return (
    <dialog ref={(dialog) => dialog?.showModal()} aria-label={label} onClose={onClose}>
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
      <Preview markdown={clip.markdown.slice(0, MAX_SHOWN_LENGTH)} />
      {clip.markdown.length > MAX_SHOWN_LENGTH && <p class="notice">{t('workbench.previewCut')}</p>}
    </dialog>
  );
}
