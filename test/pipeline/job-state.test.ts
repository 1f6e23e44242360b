import { expect, test } from 'vitest';
import { editedClip } from '../../src/pipeline/job-state.ts';

test('an edited clip keeps the edits, without the prompt and front matter that its next output adds again', () => {
  const state = {
    clip: { markdown: 'Before' },
    text: 'Sum up:\n\n---\ntitle: Fares\n---\n\nAfter\n',
    edited: true,
    extension: 'md',
    request: { plan: { profile: { prompt: 'Sum up:' } } },
  };
  expect(editedClip(state).markdown).toBe('After');
});
