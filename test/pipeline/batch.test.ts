import { expect, test, vi } from 'vitest';
import { Batch } from '../../src/pipeline/batch/batch.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/defaults.ts';
import { planFor } from '../../src/settings/plan.ts';

// The workbench takes any change for results that have not been saved.
test('adding nothing new is no change', () => {
  const onChange = vi.fn();
  const batch = new Batch({
    planFor: (address) => planFor(DEFAULT_SETTINGS, address),
    openWeb: () => new Promise(() => {}),
    onChange,
  });
  batch.add([{ kind: 'address', url: 'http://127.0.0.1/a' }]);
  expect(onChange).toHaveBeenCalled();
  onChange.mockClear();
  batch.add([{ kind: 'address', url: 'http://127.0.0.1/a#top' }]);
  expect(onChange).not.toHaveBeenCalled();
  expect(batch.rows).toHaveLength(1);
});
