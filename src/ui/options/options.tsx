import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { download } from '../../browser/download.ts';
import { nameOf, t } from '../../browser/i18n.ts';
import { replaceSettings, type StoredSettings } from '../../browser/settings-store.ts';
import type { Problem } from '../../settings/problem.ts';
import type { Settings } from '../../settings/schema.ts';
import { isSelector, parseSettings, type Validated, validateSettings } from '../../settings/validate.ts';
import { decodeText } from '../../text/decode-text.ts';
import { Brand } from '../parts/brand.tsx';
import { FileButton } from '../parts/file-button.tsx';
import { useLeaveWarning } from '../parts/leave-warning.ts';
import { stored } from '../parts/stored-settings.ts';
import { Profiles } from './profiles.tsx';
import { Rules } from './rules.tsx';
import '../page.css';
import './options.css';

export function Options(): JSX.Element | null {
  return stored.value ? <Editor saved={stored.value} /> : null;
}

function withoutBlankSelectors(settings: Settings): Settings {
  const filled = (selectors: string[]): string[] => selectors.filter((selector) => selector.trim());
  return {
    ...settings,
    rules: settings.rules.map((rule) => ({ ...rule, keep: filled(rule.keep), drop: filled(rule.drop) })),
  };
}

function inWords({ place, code, detail }: Problem): { place: string; message: string } {
  return { place, message: nameOf('problem', code, detail) };
}

function Editor({ saved: { settings, unreadable } }: { saved: StoredSettings }): JSX.Element {
  const draft = useSignal<Settings>();
  const outcome = useSignal<Problem | 'saved' | 'imported'>();
  const shown = draft.value ?? settings;
  useLeaveWarning(draft.value !== undefined);

  const change = (next: Settings): void => {
    draft.value = next;
    outcome.value = undefined;
  };
  const store = async (result: Validated, done: 'saved' | 'imported'): Promise<void> => {
    if ('settings' in result) {
      await replaceSettings(result.settings);
      stored.value = result;
      draft.value = undefined;
    }
    outcome.value = 'problem' in result ? result.problem : done;
  };
  const exportSettings = (): Promise<void> =>
    download(
      'pith-settings.json',
      new Blob([JSON.stringify(unreadable ? unreadable.data : settings, undefined, 2)], { type: 'application/json' }),
    );
  const importSettings = async ([file]: File[]): Promise<void> =>
    file && store(parseSettings(await decodeText(file), isSelector), 'imported');

  return (
    <main class="page stack">
      <header class="row">
        <Brand page={t('options.title')} />
        <FileButton label={t('options.import')} accept=".json" onFiles={(files) => void importSettings(files)} />
        <button type="button" onClick={() => void exportSettings()}>
          {t('options.export')}
        </button>
      </header>
      {unreadable && (
        <p class="notice failure" role="alert">
          {t('options.unreadable', inWords(unreadable.problem))}
        </p>
      )}
      <Profiles settings={shown} onChange={change} />
      <Rules settings={shown} onChange={change} />
      <footer class="row save">
        <button
          type="button"
          class="primary"
          disabled={!draft.value && !unreadable}
          onClick={() => void store(validateSettings(withoutBlankSelectors(shown), isSelector), 'saved')}
        >
          {unreadable ? t('options.replace') : t('options.save')}
        </button>
        {typeof outcome.value === 'object' && (
          <p class="notice failure grow" role="alert">
            {t('options.problem', inWords(outcome.value))}
          </p>
        )}
        <p class="muted" role="status">
          {typeof outcome.value === 'string' ? nameOf('options', outcome.value) : draft.value && t('options.unsaved')}
        </p>
      </footer>
    </main>
  );
}
