import type { Settings } from '../settings/schema.ts';
import { loadSettings, type StoredSettings, updateSettings } from './settings-store.ts';

let stored: Promise<StoredSettings> | undefined;

/** The background keeps the settings at hand, so that a click does not wait for the storage. */
export async function currentSettings(): Promise<Settings> {
  return (await (stored ??= loadSettings())).settings;
}

export function forgetSettings(): void {
  stored = undefined;
}

/** The popup can close before a write of its own has ended, and the next click must see the change. */
export async function remember(change: (settings: Settings) => Settings): Promise<void> {
  await (stored = updateSettings(change).then(loadSettings));
}
