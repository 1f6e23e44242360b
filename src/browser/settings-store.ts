import { browser } from 'wxt/browser';
import { DEFAULT_SETTINGS } from '../settings/defaults.ts';
import type { Problem } from '../settings/problem.ts';
import type { Settings } from '../settings/schema.ts';
import { validateSettings } from '../settings/validate.ts';

export interface StoredSettings {
  /** The defaults, if what is stored cannot be read. */
  settings: Settings;
  unreadable?: { problem: Problem; data: unknown };
}

export async function loadSettings(): Promise<StoredSettings> {
  const { settings: data = DEFAULT_SETTINGS } = await browser.storage.local.get('settings');
  const result = validateSettings(data);
  return 'settings' in result ? result : { settings: DEFAULT_SETTINGS, unreadable: { problem: result.problem, data } };
}

/** Replaces whatever is stored, so it is only for what the user has asked for by name. */
export async function replaceSettings(settings: Settings): Promise<void> {
  await browser.storage.local.set({ settings });
}

/** Changes the stored settings, unless they cannot be read and would be lost. */
export async function updateSettings(change: (settings: Settings) => Settings): Promise<void> {
  await navigator.locks.request('settings', async () => {
    const { settings, unreadable } = await loadSettings();
    if (!unreadable) await replaceSettings(change(settings));
  });
}

export function onSettingsChange(listener: () => void): void {
  browser.storage.local.onChanged.addListener(listener);
}
