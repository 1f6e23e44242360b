import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'puppeteer-core';
import { UNTOUCHED, type User } from '../e2e/user.ts';

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;
export const ratio = (ours: number, theirs: number) => Number((ours / theirs).toFixed(2));

export function print(title: string, rows: Record<string, object>) {
  console.log(`\n${title}`);
  console.table(rows);
}

export async function timed(work: () => Promise<unknown>) {
  const began = performance.now();
  await work();
  return Math.round(performance.now() - began);
}

/** Opens a page, and lets the browser come to rest. */
export async function settled(user: User, body: string | Uint8Array, type?: string) {
  const page = await user.visit(body, type);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  await sleep(400);
  return page;
}

/** Milliseconds from a gesture until the clipboard has changed. */
export async function timeCopy(user: User, page: Page, gesture: 'click' | 'shortcut' = 'click') {
  const began = Date.now();
  const [copied] = await Promise.all([
    user.spare.evaluate(async (before) => {
      for (;;) {
        const at = Date.now();
        if (![before, ''].includes(await navigator.clipboard.readText())) return at;
        await new Promise((resolve) => setTimeout(resolve, 3));
      }
    }, UNTOUCHED),
    gesture === 'click' ? page.triggerExtensionAction(user.extension) : user.shortcut(page),
  ]);
  return copied - began;
}

/** Samples the proportional memory of all of a browser's processes. Only Linux tells it. */
export async function watchMemory(browser: Browser) {
  const session = await browser.target().createCDPSession();
  let peak = 0;
  const sample = async () => {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    peak = Math.max(
      peak,
      processInfo.reduce((sum, { id }) => sum + kilobytesOf(id), 0),
    );
  };
  const timer = setInterval(() => void sample().catch(() => {}), 1000);
  return async () => {
    clearInterval(timer);
    await sample();
    return Math.round(peak / 1024);
  };
}

function kilobytesOf(pid: number) {
  try {
    return Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))![1]);
  } catch {
    return 0;
  }
}
