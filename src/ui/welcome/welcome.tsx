import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../../browser/i18n.ts';
import { openWebSource } from '../../browser/open-web-source.ts';
import { type Clipped, convertSource, finishSource } from '../../pipeline/batch/clip-source.ts';
import { DEFAULT_SETTINGS } from '../../settings/defaults.ts';
import { planFor } from '../../settings/plan.ts';
import { Brand } from '../parts/brand.tsx';
import { Findings } from '../parts/findings.tsx';
import { SavingsBars } from '../parts/savings.tsx';
import '../page.css';
import './welcome.css';

/** The browser lets no script be put in an extension's own page, so the sample goes the way of a saved file. */
async function clipSample(): Promise<Clipped> {
  const plan = planFor(DEFAULT_SETTINGS, '');
  const content = await (await fetch('/sample.html')).blob();
  const options = { plan, openWeb: openWebSource, signal: new AbortController().signal };
  return finishSource(await convertSource({ kind: 'file', path: 'sample.html', content }, options), plan);
}

export function Welcome(): JSX.Element {
  const result = useSignal<Clipped>();
  return (
    <main class="page stack">
      <header class="stack">
        <Brand />
        <p>{t('description')}</p>
      </header>
      <ol class="steps">
        <li>{t('welcome.pin')}</li>
        <li>{t('welcome.click')}</li>
        <li>{t('welcome.paste')}</li>
      </ol>
      <div class="trial">
        <iframe src="/sample.html" title={t('welcome.sample')} />
        <section class="card stack" aria-live="polite">
          {result.value ? (
            <>
              <SavingsBars savings={result.value.savings} rows={3} />
              <Findings findings={result.value.clip.findings} />
              <textarea class="grow" readOnly aria-label={t('tab.markdown')} value={result.value.output.text} />
            </>
          ) : (
            <button
              type="button"
              class="primary"
              onClick={() => void clipSample().then((clipped) => (result.value = clipped))}
            >
              {t('welcome.try')}
            </button>
          )}
        </section>
      </div>
      <p class="muted">{t('welcome.privacy')}</p>
    </main>
  );
}
