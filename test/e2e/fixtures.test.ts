import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { usePith } from './headless.ts';

const { clipPage } = usePith();
const pages = globSync(join(import.meta.dirname, '../fixtures/pages/*.html')).map(
  (file) => [basename(file, '.html'), file] as const,
);

test.for(pages)('%s', async ([, file]) => {
  const { markdown } = await clipPage(readFileSync(file, 'utf8'));
  await expect(`${markdown}\n`).toMatchFileSnapshot(file.replace(/html$/, 'md'));
});
