import { browser } from 'wxt/browser';

export interface OpenTab {
  tabId: number;
  url: string;
  title: string;
  highlighted: boolean;
}

/** The web pages in this window. Their titles and addresses need the `tabs` permission. */
export async function listTabs(): Promise<OpenTab[]> {
  const tabs = await browser.tabs.query({ currentWindow: true });
  return tabs.flatMap(({ id: tabId, url = '', title = url, highlighted }) =>
    tabId !== undefined && /^(?:https?|file):/.test(url) ? [{ tabId, url, title, highlighted }] : [],
  );
}
