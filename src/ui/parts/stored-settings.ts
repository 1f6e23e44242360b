import { signal } from '@preact/signals';
import { loadSettings, onSettingsChange, type StoredSettings } from '../../browser/settings-store.ts';

/** The stored settings, kept up to date. Undefined until they have loaded. */
export const stored = signal<StoredSettings>();

async function refresh(): Promise<void> {
  stored.value = await loadSettings();
}

onSettingsChange(() => void refresh());
void refresh();
