import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { element, text } from '../../src/clip/tree.ts';
import { Desk } from '../../src/pipeline/desk.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/defaults.ts';
import { planFor } from '../../src/settings/plan.ts';

// A real browser cannot be made to answer late or out of order, so a stand-in does.

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const urlOf = (tabId: number) => `https://example.org/${tabId}`;

function captureOf(tabId: number) {
  const url = urlOf(tabId);
  const tree = element('div', [element('p', [text(`Words of tab ${tabId}.`)])]);
  const snapshot = { tree, head: { url, title: '', meta: {}, jsonLd: [] }, gaps: [], hasSelection: false };
  return { kind: 'page', url, ruleMissed: false, content: new Blob([JSON.stringify(snapshot)]) };
}

function openDesk() {
  const answers = new Map();
  const seen = { copies: [] as string[], badges: [] as string[], popups: 0, captures: 0 };
  const platform = {
    capture: (tabId: number) => {
      seen.captures++;
      return new Promise((resolve) => void answers.set(tabId, resolve));
    },
    baselines: () => Promise.resolve([]),
    copy: (copied: string) => Promise.resolve(void seen.copies.push(copied.trim().split('\n').at(-1)!)),
    setBadge: (tabId: number, badge: string) => seen.badges.push(`${tabId} ${badge}`),
    openPopup: () => seen.popups++,
  };
  const desk = new Desk(platform, () => {});
  /** Clicks in a tab, and returns a way to let the tab answer and wait for the end of the job. */
  const click = (tabId: number) => {
    const url = urlOf(tabId);
    const job = desk.start({ tabId, url, gesture: 'click', plan: planFor(DEFAULT_SETTINGS, url), picked: false });
    return () => {
      answers.get(tabId)(captureOf(tabId));
      return job;
    };
  };
  return { desk, seen, click };
}

test('a slow page has only a badge at first, and then the popup', async () => {
  const { seen, click } = openDesk();
  const finish = click(1);
  await vi.advanceTimersByTimeAsync(1000);
  expect(seen).toMatchObject({ badges: ['1 busy'], popups: 0 });
  await vi.advanceTimersByTimeAsync(2500);
  expect(seen.popups).toBe(1);
  await finish();
  expect(seen).toMatchObject({ badges: ['1 busy', '1 done'], copies: ['Words of tab 1.'] });
});

test('a second click in a tab that is being read shows that job, and starts no other', async () => {
  const { seen, click } = openDesk();
  const finish = click(1);
  click(1);
  expect(seen.popups).toBe(1);
  await finish();
  expect(seen).toMatchObject({ captures: 1, copies: ['Words of tab 1.'] });
});

test('a job that ends after a later one does not take the clipboard from it', async () => {
  const { seen, click } = openDesk();
  const finishFirst = click(1);
  await click(2)();
  await finishFirst();
  expect(seen).toMatchObject({ badges: ['2 done', '1 waiting'], copies: ['Words of tab 2.'] });
});

test('a job whose popup was closed waits, since the user may have copied something else', async () => {
  const { desk, seen, click } = openDesk();
  const finish = click(1);
  desk.watch(true);
  desk.watch(false);
  await finish();
  expect(seen).toMatchObject({ badges: ['1 waiting'], copies: [] });
});

test('a cancelled job copies nothing, even when its tab answers after all', async () => {
  const { desk, seen, click } = openDesk();
  const finish = click(1);
  desk.cancel();
  await finish();
  expect(seen).toMatchObject({ badges: ['1 none'], copies: [], popups: 0 });
});

test('a command waits for the reading that it was given during', async () => {
  const { desk, seen, click } = openDesk();
  const finish = click(1);
  await Promise.all([desk.command((job) => job.copy()), finish()]);
  expect(seen.copies).toEqual(['Words of tab 1.', 'Words of tab 1.']);
});
