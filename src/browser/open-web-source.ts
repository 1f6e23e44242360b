import { type Browser, browser } from 'wxt/browser';
import { ClipError } from '../clip/failure.ts';
import type { Opened, OpenOptions, WebSource } from '../pipeline/batch/source.ts';
import { unlessAborted } from '../pipeline/unless-aborted.ts';
import { hasAccess, patternFor } from './access.ts';
import { captureTab, inject, tabCaller } from './capture-tab.ts';
import { NoAnswerError } from './messages.ts';

const POLL_MS = 100;
/** A page has settled when it has not changed for this long. One that shows next to no text may be waiting for it. */
const QUIET_MS = 400;
const QUIET_WHILE_BLANK_MS = 4000;
const BLANK_LENGTH = 150;
/** Some pages never stop changing, and some never finish loading. */
const MAX_SETTLE_MS = 10_000;

/** Reads an open tab, or opens an address in a background tab with the user's logins, reads it and closes it. */
export async function openWebSource(source: WebSource, options: OpenOptions): Promise<Opened> {
  await requireAccess(source.url);
  if (source.kind === 'tab') {
    const tab = await browser.tabs.get(source.tabId).catch(() => undefined);
    if (!tab) throw new ClipError('tab-closed');
    // A tab that the browser has put to sleep has no page to read.
    if (!tab.discarded && !tab.frozen) return unlessAborted(readTab(source.tabId, options), options.signal);
  }

  const { id: tabId = -1 } = await browser.tabs.create({ url: source.url, active: false });
  const refuseDownload = ({ id, url }: Browser.downloads.DownloadItem): void => {
    if (url === source.url) void browser.downloads.cancel(id).then(() => browser.downloads.erase({ id }));
  };
  browser.downloads.onCreated.addListener(refuseDownload);
  try {
    return await unlessAborted(
      settle(tabId, options.signal).then(() => readTab(tabId, options)),
      options.signal,
    );
  } finally {
    // The browser may tell of the download a moment after it has closed the tab.
    setTimeout(() => browser.downloads.onCreated.removeListener(refuseDownload), 2000);
    await browser.tabs.remove(tabId).catch(() => {});
  }
}

async function requireAccess(url: string): Promise<void> {
  if (!/^(?:(?:blob:)?https?|file):/.test(url)) throw new ClipError('browser-page');
  if (!(await hasAccess(url))) throw new ClipError('needs-access', patternFor(url));
}

async function readTab(tabId: number, { selectors, needsHtml }: OpenOptions): Promise<Opened> {
  const capture = await captureTab(tabId, selectors);
  if (capture.kind !== 'page') return { capture };
  const tab = tabCaller(tabId);
  return { capture, baselines: await tab('baselines'), html: needsHtml ? await tab('html') : undefined };
}

async function settle(tabId: number, signal: AbortSignal): Promise<void> {
  let last = '';
  let [arrived, changed] = [Infinity, Infinity];
  for (; ; await pause(arrived === Infinity ? POLL_MS / 4 : POLL_MS)) {
    signal.throwIfAborted();
    const tab = await browser.tabs.get(tabId).catch(() => undefined);
    if (
      !tab ||
      (tab.status === 'complete' &&
        !tab.pendingUrl &&
        /^(?:about:blank)?$/.test(tab.url ?? 'unknown') &&
        !import.meta.env.FIREFOX)
    )
      throw new ClipError('is-download');
    if (!tab.url || tab.url === 'about:blank' || tab.pendingUrl) continue;
    await requireAccess(tab.url);
    const now = Date.now();
    arrived = Math.min(arrived, now);
    if (tab.status !== 'complete' && now - arrived < MAX_SETTLE_MS) continue;

    const activity = await inject(tabId, '/reader.js')
      .then(() => tabCaller(tabId)('activity'))
      .catch((error: unknown) => (error instanceof NoAnswerError ? 'moving' : 'closed'));
    // Why a script cannot be put in the tab is worked out when it is read.
    if (activity === 'closed') return;
    if (activity === 'moving') continue;
    if (activity.status >= 400) throw new ClipError('http-error', String(activity.status));
    const state = JSON.stringify(activity);
    if (state !== last) [last, changed] = [state, now];
    const quiet = activity.textLength < BLANK_LENGTH ? QUIET_WHILE_BLANK_MS : QUIET_MS;
    if (!activity.canChange || now - changed >= quiet || now - arrived >= MAX_SETTLE_MS) return;
  }
}

async function pause(milliseconds: number): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
}
