import { browser } from 'wxt/browser';
import type { DeskRecord } from '../pipeline/desk.ts';
import { type Selectors, withProfile } from '../settings/plan.ts';
import type { Profile } from '../settings/schema.ts';
import { tabCaller } from './capture-tab.ts';
import { clipTab, collectCapture } from './clip-tab.ts';
import { downloadUrl } from './download.ts';
import { addMenus, onMenuClick } from './menus.ts';
import { serve, servePages } from './messages.ts';
import { forgetSettings, remember } from './settings-cache.ts';
import { onSettingsChange } from './settings-store.ts';
import { detachPopup, openPopup, setBadge } from './toolbar.ts';

const api = {
  capture: collectCapture,
  baselines: (tabId: number) => tabCaller(tabId)('baselines'),
  pageHtml: (tabId: number) => tabCaller(tabId)('html'),
  rememberProfile: (profile: string) => remember((settings) => ({ ...settings, profile })),
  rememberOptions: (id: string, change: Partial<Profile>) => remember((settings) => withProfile(settings, id, change)),
  setBadge,
  openPopup,
  downloadUrl,
  loadDesk: async () => (await browser.storage.session.get<{ desk?: DeskRecord }>('desk')).desk,
  storeDesk: (desk: DeskRecord) => browser.storage.session.set({ desk }),
  closeHost: () => browser.offscreen.closeDocument(),
};

export type BackgroundApi = typeof api;

export interface PagesApi {
  picked: (choice: keyof Selectors, selector: string) => Promise<void>;
}

/** Takes the user's gestures, and makes the calls that the host has no API for. */
export function startBackground(): void {
  serve('background', api);
  servePages(
    (tab) => ({ picked: (choice, selector) => clipTab(tab, 'click', { [choice]: [selector] }) }) satisfies PagesApi,
  );
  onSettingsChange(forgetSettings);
  browser.action.onClicked.addListener((tab) => void clipTab(tab, 'click'));
  browser.commands.onCommand.addListener((_, tab) => void clipTab(tab, 'quiet'));
  browser.contextMenus.onClicked.addListener(onMenuClick);
  browser.runtime.onInstalled.addListener(({ reason }) => {
    void addMenus();
    // The command line installs Pith on each run, with nobody there to welcome.
    if (reason === 'install' && !navigator.userAgent.includes('Headless'))
      void browser.tabs.create({ url: '/welcome.html' });
  });
  // If this worker was stopped while it opened the popup, a click would open that and copy nothing.
  void detachPopup();
}
