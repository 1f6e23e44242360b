import { type Browser, browser } from 'wxt/browser';
import { callHost } from './call-host.ts';
import { clipTab } from './clip-tab.ts';
import { t } from './i18n.ts';

export async function addMenus(): Promise<void> {
  const { contextMenus } = browser;
  await contextMenus.removeAll();
  contextMenus.create({ id: 'copy', title: t('menu.copy'), contexts: ['page', 'selection', 'frame', 'link', 'image'] });
  contextMenus.create({ id: 'save', title: t('menu.save'), contexts: ['page', 'selection', 'frame', 'link', 'image'] });
  contextMenus.create({ id: 'last', title: t('menu.last'), contexts: ['action'] });
  contextMenus.create({ id: 'workbench', title: t('menu.workbench'), contexts: ['action'] });
}

export function onMenuClick({ menuItemId }: Browser.contextMenus.OnClickData, tab?: Browser.tabs.Tab): void {
  if (menuItemId === 'last') void callHost('showLast');
  else if (menuItemId === 'workbench') void browser.tabs.create({ url: '/workbench.html' });
  else void clipTab(tab, menuItemId === 'save' ? 'save' : 'quiet');
}
