import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'vitest';
import { startUser } from '../e2e/user.ts';
import { mixedFile } from './inputs.ts';
import { print, timed, watchMemory } from './measure.ts';

test('workbench', async () => {
  const rows: Record<string, object> = {};
  for (const count of [100, 1000]) {
    const user = await startUser();
    await mkdir(join(user.folder, 'raw'));
    const paths: string[] = [];
    for (let seed = 0; seed < count; seed++) {
      const [name, content] = await mixedFile(seed);
      paths.push(join(user.folder, 'raw', name));
      await writeFile(paths.at(-1)!, content);
    }
    const workbench = await user.open('workbench.html');
    await workbench.evaluate(`window.longest = 0;
      new PerformanceObserver((tasks) => longest = Math.max(longest, ...tasks.getEntries().map(({ duration }) => duration))).observe({ type: 'longtask' })`);
    const peak = await watchMemory(user.browser);
    const ms = await timed(async () => {
      await (await workbench.waitForSelector('input[multiple]'))!.uploadFile(...paths);
      await workbench.waitForFunction(`document.querySelector('button.primary:enabled')`, { timeout: 0, polling: 100 });
    });
    rows[`${count} mixed files`] = {
      done: await workbench.$$eval('tr.done', ({ length }) => length),
      'ms a file': Number((ms / count).toFixed(1)),
      'longest task, ms': await workbench.evaluate('longest'),
      'peak MB, whole browser': await peak(),
    };
    await user.close();
  }
  print('Workbench', rows);
});
