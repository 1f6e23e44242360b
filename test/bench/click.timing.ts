import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { afterAll, beforeAll, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/settings/defaults.ts';
import { startUser, type User } from '../e2e/user.ts';
import { page, pdf } from './inputs.ts';
import { median, print, ratio, settled, timeCopy, timed, watchMemory } from './measure.ts';
import { buildPeer } from './peers.ts';

const SIZES = { small: 10, large: 100, 'ten times': 1000 };

let pith: User;
let floor: User;
let defuddle: User;
beforeAll(async () => {
  pith = await startUser();
  floor = await startUser({ built: await buildPeer('floor') });
  defuddle = await startUser({ built: await buildPeer('defuddle') });
}, 120_000);
afterAll(() => Promise.all([pith, floor, defuddle].map((user) => user.close())));

/** The median over several fresh tabs. */
async function measure(user: User, body: string | Uint8Array, time: (tab: Page) => Promise<number>, runs = 5) {
  const results: number[] = [];
  for (let run = 0; run < runs; run++) {
    const tab = await settled(user, body, typeof body === 'string' ? undefined : 'application/pdf');
    results.push(await time(tab));
    await sleep(800);
    await user.closePopup();
    await tab.close();
  }
  return median(results);
}

async function goIdle(user: User) {
  const worker = await user.worker();
  await worker.evaluate('chrome.offscreen?.closeDocument().catch(() => {})');
  await worker.close();
  await sleep(1000);
}

test('gestures', async () => {
  const peak = await watchMemory(pith.browser);
  const rows: Record<string, object> = {};
  const compare = async (
    name: string,
    sections: number,
    time: (user: User, tab: Page) => Promise<number>,
    runs?: number,
  ) => {
    const of = (user: User) => measure(user, page(sections), (tab) => time(user, tab), runs);
    const ms = { pith: await of(pith), defuddle: await of(defuddle), floor: await of(floor) };
    rows[name] = { ...ms, 'over Defuddle': ratio(ms.pith, ms.defuddle) };
  };
  for (const [size, sections] of Object.entries(SIZES)) {
    for (const gesture of ['click', 'shortcut'] as const)
      await compare(
        `${gesture}, ${size}`,
        sections,
        (user, tab) => timeCopy(user, tab, gesture),
        sections > 100 ? 1 : 5,
      );
  }
  for (const size of ['small', 'large'] as const)
    await compare(`first click after idling, ${size}`, SIZES[size], (user, tab) =>
      goIdle(user).then(() => timeCopy(user, tab)),
    );
  print('Gesture to clipboard, in ms', rows);
  console.log(`Peak memory of the whole browser: ${await peak()} MB`);
});

test('popup', async () => {
  // From the copy, so that both are timed on opening the popup alone.
  const untilCounts = (user: User) => async (tab: Page) => {
    await timeCopy(user, tab);
    return timed(async () => (await user.popup()).waitForSelector('.savings .bar'));
  };
  const rows: Record<string, object> = {};
  const empty = await measure(floor, page(SIZES.small), untilCounts(floor));
  for (const size of ['small', 'large'] as const) {
    const ms = await measure(pith, page(SIZES[size]), untilCounts(pith));
    rows[size] = { pith: ms, 'empty popup': empty, ratio: ratio(ms, empty) };
  }
  print('Copy until the popup shows its counts, in ms', rows);

  const tab = await settled(pith, page(4200));
  await timeCopy(pith, tab);
  const popup = await pith.popup();
  await (await popup.waitForSelector('textarea'))!.focus();
  const keys: number[] = [];
  for (let key = 0; key < 20; key++)
    keys.push(
      await timed(() => popup.keyboard.type('a').then(() => popup.evaluate('new Promise(requestAnimationFrame)'))),
    );
  print('A key in the editor until the next frame, in ms', {
    [`${((await pith.clipboard()).length / 1e6).toFixed(1)} MB clip`]: {
      median: median(keys),
      worst: Math.max(...keys),
    },
  });
  await tab.close();
});

test('features', async () => {
  const store = async (profile: string) =>
    (await pith.worker()).evaluate(
      `chrome.storage.local.set(${JSON.stringify({ settings: { ...DEFAULT_SETTINGS, profile } })})`,
    );
  const click = (tab: Page) => timeCopy(pith, tab);
  const save = (tab: Page) => timed(() => tab.triggerExtensionAction(pith.extension).then(() => pith.takeDownload()));
  const selectAndClick = (tab: Page) =>
    tab.evaluate(`getSelection().selectAllChildren(document.querySelector('section'))`).then(() => click(tab));
  const rows: Record<string, object> = {};
  const add = async (
    name: string,
    small: string | Uint8Array,
    large: string | Uint8Array,
    time: typeof click,
    profile = 'chat',
  ) => {
    await store('chat');
    await pith.click(await settled(pith, page(1)));
    await pith.closePopup();
    await store(profile);
    const first = await measure(pith, small, (tab) => goIdle(pith).then(() => time(tab)), 1);
    const ms = { small: await measure(pith, small, time, 3), large: await measure(pith, large, time, 3) };
    rows[name] = { 'first use': first, ...ms, growth: ratio(ms.large, ms.small) };
  };
  await add('selection', page(SIZES.small), page(SIZES.large), selectAndClick);
  await add('PDF, 10 and 100 pages', await pdf(10), await pdf(100), click);
  for (const { id, name, format } of DEFAULT_SETTINGS.profiles) {
    await add(name, page(SIZES.small), page(SIZES.large), format === 'archive' ? save : click, id);
  }
  await store('chat');
  print('Click to result, in ms; large is ten times small', rows);
});

test('memory', async () => {
  const heapOf = async (part: Page) => {
    const session = await part.createCDPSession();
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, embedderHeapUsedSize } = await session.send('Runtime.getHeapUsage');
    return Number(((usedSize + embedderHeapUsedSize) / 2 ** 20).toFixed(1));
  };
  const tab = await settled(pith, page(SIZES.large));
  const rows: Record<string, object> = {};
  for (let clip = 1; clip <= 100; clip++) {
    await pith.resetClipboard();
    await timeCopy(pith, tab, 'shortcut');
    await sleep(100);
    if ([10, 50, 100].includes(clip))
      rows[`after ${clip} clips`] = {
        page: await heapOf(tab),
        host: await heapOf(await pith.targetAt('host.html')!.asPage()),
      };
  }
  print('Heap, in MB', rows);
});
