import { type Browser, browser } from 'wxt/browser';
import type { Capture } from '../pipeline/capture.ts';
import type { DeskRecord } from '../pipeline/desk.ts';
import type { JobRequest } from '../pipeline/job-state.ts';
import { planFor, type Selectors, withProfile } from '../settings/plan.ts';
import type { Profile, Settings } from '../settings/schema.ts';
import { callHost, openHost } from './call-host.ts';
import { captureTab, inject, tabCaller } from './capture-tab.ts';
import { downloadUrl } from './download.ts';
import { t } from './i18n.ts';
import { serve, servePages } from './messages.ts';
import { loadSettings, onSettingsChange, type StoredSettings, updateSettings } from './settings-store.ts';
import { detachPopup, openPopup, setBadge } from './toolbar.ts';

// These only save time. The browser stops this worker at will, and the host then asks again.
let stored: Promise<StoredSettings> | undefined;
const busyTabs = new Set<number>();
const capturing = new Map<number, Promise<Capture>>();

const api = {
  capture(tabId: number, selectors: Selectors): Promise<Capture> {
    const begun = capturing.get(tabId);
    capturing.delete(tabId);
    return begun ?? captureTab(tabId, selectors);
  },
  baselines: (tabId: number) => tabCaller(tabId)('baselines'),
  pageHtml: (tabId: number) => tabCaller(tabId)('html'),
  // The popup can close before a write of its own has ended, and the next click must see the change.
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
    (tab) => ({ picked: (choice, selector) => clip(tab, 'click', { [choice]: [selector] }) }) satisfies PagesApi,
  );
  onSettingsChange(() => (stored = undefined));
  browser.action.onClicked.addListener((tab) => void clip(tab, 'click'));
  browser.commands.onCommand.addListener((_, tab) => void clip(tab, 'quiet'));
  browser.contextMenus.onClicked.addListener(({ menuItemId }, tab) => {
    if (menuItemId === 'last') void callHost('showLast');
    else if (menuItemId === 'workbench') void browser.tabs.create({ url: '/workbench.html' });
    else void clip(tab, menuItemId === 'save' ? 'save' : 'quiet');
  });
  browser.runtime.onInstalled.addListener(({ reason }) => {
    void addMenus();
    // The command line installs Pith on each run, with nobody there to welcome.
    if (reason === 'install' && !navigator.userAgent.includes('Headless'))
      void browser.tabs.create({ url: '/welcome.html' });
  });
  // If this worker was stopped while it opened the popup, a click would open that and copy nothing.
  void detachPopup();
}

async function remember(change: (settings: Settings) => Settings): Promise<void> {
  await (stored = updateSettings(change).then(loadSettings));
}

async function clip(
  tab: Browser.tabs.Tab | undefined,
  gesture: JobRequest['gesture'],
  picked?: Partial<Selectors>,
): Promise<void> {
  const { id: tabId, url = '' } = tab?.id === undefined || tab.id < 0 ? await activeTab() : tab;
  if (tabId === undefined) return;
  const injected = busyTabs.has(tabId) ? undefined : inject(tabId, '/reader.js');
  busyTabs.add(tabId);
  injected?.catch(() => {});
  // With no settings at hand this worker has just started, so the host has probably closed too.
  if (!stored) void openHost();
  const plan = planFor((await (stored ??= loadSettings())).settings, url);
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

/** A menu in a PDF viewer names the viewer's own frame and not its tab. */
async function activeTab(): Promise<Partial<Browser.tabs.Tab>> {
  return (await browser.tabs.query({ active: true, lastFocusedWindow: true }))[0] ?? {};
}

async function addMenus(): Promise<void> {
  const { contextMenus } = browser;
  await contextMenus.removeAll();
  contextMenus.create({ id: 'copy', title: t('menu.copy'), contexts: ['page', 'selection', 'frame', 'link', 'image'] });
  contextMenus.create({ id: 'save', title: t('menu.save'), contexts: ['page', 'selection', 'frame', 'link', 'image'] });
  contextMenus.create({ id: 'last', title: t('menu.last'), contexts: ['action'] });
  contextMenus.create({ id: 'workbench', title: t('menu.workbench'), contexts: ['action'] });
}
