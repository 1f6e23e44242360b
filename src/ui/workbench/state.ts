import { signal } from '@preact/signals';
import { patternFor, requestAccess } from '../../browser/access.ts';
import { openWebSource } from '../../browser/open-web-source.ts';
import { Batch, type Row } from '../../pipeline/batch/batch.ts';
import type { Source } from '../../pipeline/batch/source.ts';
import { DEFAULT_SETTINGS } from '../../settings/defaults.ts';
import { planFor } from '../../settings/plan.ts';
import type { Settings } from '../../settings/schema.ts';
import { stored } from '../parts/stored-settings.ts';

/** A thousand rows change many times a second, and are drawn less often. */
const DRAW_INTERVAL_MS = 120;

export const rows = signal<readonly Row[]>([]);
export const chosenProfile = signal<string>();

let drawing: ReturnType<typeof setTimeout> | undefined;

export function currentSettings(): Settings {
  const settings = stored.value?.settings ?? DEFAULT_SETTINGS;
  return { ...settings, profile: chosenProfile.value ?? settings.profile };
}

function createBatch(): Batch {
  return new Batch({
    planFor: (address) => planFor(currentSettings(), address),
    openWeb: openWebSource,
    onChange() {
      drawing ??= setTimeout(() => {
        drawing = undefined;
        rows.value = [...batch.rows];
      }, DRAW_INTERVAL_MS);
    },
  });
}

export let batch = createBatch();

export function clearBatch(): void {
  batch.cancel();
  batch = createBatch();
  rows.value = [];
}

/** Asks for the sources' own sites and no others. Those that are refused wait in the list. */
export async function addWithAccess(sources: readonly Source[]): Promise<void> {
  const patterns = sources.flatMap((source) =>
    source.kind === 'tab' || source.kind === 'address' ? [patternFor(source.url)] : [],
  );
  // With `tabs`, Pith can see where an address has redirected to, and ask for that site.
  if (patterns.length > 0) await requestAccess(patterns, true).catch(() => false);
  batch.add(sources);
}
