import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { callHost } from '../../browser/call-host.ts';
import { t } from '../../browser/i18n.ts';
import { Brand } from '../parts/brand.tsx';
import { ProfileChoice } from '../parts/profile-choice.tsx';
import { droppedFiles, fileSources } from './files.ts';
import { Inputs } from './inputs.tsx';
import { Run } from './run.tsx';
import { batch, chosenProfile, currentSettings, rows } from './state.ts';
import '../page.css';
import './workbench.css';

async function takeCollection(): Promise<void> {
  batch.add((await callHost('collection')).map((state) => ({ kind: 'collected', state })));
}

function drop(event: DragEvent): void {
  event.preventDefault();
  if (event.dataTransfer) void droppedFiles(event.dataTransfer).then((files) => batch.add(fileSources(files)));
}

export function Workbench(): JSX.Element {
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('dragover', (event) => event.preventDefault(), listening);
    addEventListener('drop', drop, listening);
    document.addEventListener('visibilitychange', () => document.hidden || void takeCollection(), listening);
    void takeCollection();
    return () => listening.abort();
  }, []);

  const settings = currentSettings();
  const choose = ({ id }: { id: string }): void => {
    chosenProfile.value = id;
    batch.restart();
  };
  return (
    <main class="page stack">
      <header class="row">
        <Brand page={t('menu.workbench')} />
        <ProfileChoice settings={settings} value={settings.profile} onChange={choose} />
      </header>
      <Inputs />
      {rows.value.length > 0 ? <Run rows={rows.value} /> : <p class="muted">{t('workbench.empty')}</p>}
    </main>
  );
}
