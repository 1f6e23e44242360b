import { globSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { measure } from '../../../scripts/guard/rates.ts';

// The detector is not perfect. The snapshot lists every sentence that it gets wrong, so that a change shows its cost.
test('the sentences that are misjudged are the known ones', async () => {
  const files = globSync(`${import.meta.dirname}/../../fixtures/sentences/round-*.txt`).toSorted();
  const report = files.flatMap((file) => {
    const { missed, falseAlarms } = measure(file);
    return [
      `# ${basename(file)}`,
      ...missed.map((sentence) => `+ ${sentence}`),
      ...falseAlarms.map((sentence) => `- ${sentence}`),
    ];
  });
  await expect(`${report.join('\n')}\n`).toMatchFileSnapshot('../../fixtures/sentences/misjudged.txt');
});
