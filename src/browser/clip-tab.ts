import { type Browser, browser } from 'wxt/browser';
import type { Capture } from '../pipeline/capture.ts';
import type { JobRequest } from '../pipeline/job-state.ts';
import { planFor, type Selectors } from '../settings/plan.ts';
import { callHost, openHost } from './call-host.ts';
import { captureTab, inject } from './capture-tab.ts';
import { currentSettings } from './settings-cache.ts';

// These only save time. The browser stops the background at will, and the host then asks again.
const busyTabs = new Set<number>();
const capturing = new Map<number, Promise<Capture>>();
let isFirstGesture = true;

/** Starts a job in the host for a gesture, and reads the tab in the meantime. */
export async function clipTab(
  tab: Browser.tabs.Tab | undefined,
  gesture: JobRequest['gesture'],
  picked?: Partial<Selectors>,
): Promise<void> {
  const { id: tabId, url = '' } = tab?.id === undefined || tab.id < 0 ? await activeTab() : tab;
  if (tabId === undefined) return;
  const injected = busyTabs.has(tabId) ? undefined : inject(tabId, '/reader.js');
  busyTabs.add(tabId);
  injected?.catch(() => {});
  // The background has just started, so the host has probably closed too.
  if (isFirstGesture) void openHost();
  isFirstGesture = false;
  const plan = planFor(await currentSettings(), url);
  if (picked)
    plan.selectors = {
      keep: picked.keep ?? plan.selectors.keep,
      drop: [...plan.selectors.drop, ...(picked.drop ?? [])],
    };

  // The tab is read while the host opens. The host collects the result, and with it any failure.
  if (injected) capturing.set(tabId, captureTab(tabId, plan.selectors, injected));
  capturing.get(tabId)?.catch(() => {});
  try {
    await callHost('start', { tabId, url, gesture, plan, picked: picked !== undefined });
  } finally {
    if (injected) for (const tabs of [busyTabs, capturing]) tabs.delete(tabId);
  }
}

/** The capture that a gesture began, or else a new one. */
export function collectCapture(tabId: number, selectors: Selectors): Promise<Capture> {
  const begun = capturing.get(tabId);
  capturing.delete(tabId);
  return begun ?? captureTab(tabId, selectors);
}

/** A menu in a PDF viewer names the viewer's own frame and not its tab. */
async function activeTab(): Promise<Partial<Browser.tabs.Tab>> {
  return (await browser.tabs.query({ active: true, lastFocusedWindow: true }))[0] ?? {};
}
