import { setTimeout } from 'node:timers/promises';
import type { Launched } from '../src/cli/launch.ts';

const POLL_MS = 25;

/** The browser drops a click on the toolbar button that comes before the background has run once. */
export async function untilListening({ browser, extension }: Launched): Promise<void> {
  const background = await browser.waitForTarget(
    (target) => target.url() === `chrome-extension://${extension.id}/background.js`,
  );
  const worker = await background.worker();
  if (!worker) throw new Error("Pith's background did not start");
  while (!(await worker.evaluate('globalThis.chrome?.action?.onClicked.hasListeners()'))) await setTimeout(POLL_MS);
}
