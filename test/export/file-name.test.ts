import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileName } from '../../src/export/file-name.ts';

test.for([
  ['Fares: what / why?', 'Fares - what why.md'],
  ['../../.profile', 'profile.md'],
  ['CON', 'CON_.md'],
  ['nul.txt', 'nul_.txt.md'],
  ['Console', 'Console.md'],
  ['in\u200Bvisible\u202E', 'invisible.md'],
  ['ends with a dot. ', 'ends with a dot.md'],
  ['???', 'clip.md'],
])('%s is saved as %s', ([title, name]) => {
  expect(fileName(title, 'md')).toBe(name);
});

test('any title gives a short name with nothing in it that a file system refuses', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 400, size: 'max' }), (title) => {
      const name = fileName(title, 'md');
      expect(name).toMatch(/^(?![. ])[^<>:"/\\|?*\p{Cc}\p{Cf}]+(?<![. ])\.md$/u);
      expect(Buffer.byteLength(name)).toBeLessThan(160);
    }),
    { seed: 1 },
  );
});
