import { browser } from 'wxt/browser';
import { callHost } from './call-host.ts';
import { inject, tabCaller } from './capture-tab.ts';
import type { PopupUpdate } from './popup-view.ts';

/** The host also learns from this port whether the popup is open. */
export function watchHost(onUpdate: (update: PopupUpdate) => void): void {
  const port = browser.runtime.connect();
  port.onMessage.addListener(onUpdate);
  port.onDisconnect.addListener(() => {
    // The error says that the host was closed. To read it is to handle it.
    if (browser.runtime.lastError) void callHost('wake').then(() => watchHost(onUpdate));
  });
}

export async function pointOutInTab(tabId: number, element: number): Promise<void> {
  await tabCaller(tabId)('pointOut', element);
}

export async function startPicker(tabId: number): Promise<void> {
  await inject(tabId, '/picker.js');
}

export async function openOptions(): Promise<void> {
  await browser.runtime.openOptionsPage();
}

export async function openWorkbench(): Promise<void> {
  await browser.tabs.create({ url: '/workbench.html' });
}

/** Where the user allows access to `file:` addresses. */
export async function openExtensionDetails(): Promise<void> {
  await browser.tabs.create({ url: `chrome://extensions/?id=${browser.runtime.id}` });
}
