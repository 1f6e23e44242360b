import { browser } from 'wxt/browser';
import type { Badge } from '../pipeline/job-state.ts';
import { nameOf } from './i18n.ts';

const BADGES: Record<Badge, { text: string; color: string }> = {
  none: { text: '', color: '#57534e' },
  busy: { text: '…', color: '#57534e' },
  done: { text: '✓', color: '#15703f' },
  partial: { text: '½', color: '#1d5fb8' },
  warning: { text: '!', color: '#b54708' },
  failed: { text: '✕', color: '#b42318' },
  waiting: { text: '↓', color: '#1d5fb8' },
};

export async function setBadge(tabId: number, badge: Badge): Promise<void> {
  const { text, color } = BADGES[badge];
  const { action } = browser;
  // The tab may have closed, and then there is nothing to mark.
  await Promise.allSettled([
    action.setBadgeBackgroundColor({ tabId, color }),
    action.setBadgeTextColor({ tabId, color: '#fff' }),
    action.setBadgeText({ tabId, text }),
    action.setTitle({ tabId, title: nameOf('badge', badge) }),
  ]);
}

/** The button has no popup of its own, which would put 300 ms before the copy. It is given one just to open it. */
export async function openPopup(): Promise<void> {
  await browser.action.setPopup({ popup: '/popup.html' });
  // It fails if the popup is open already, or if the user has left the window. The badge tells the outcome either way.
  await browser.action.openPopup().catch(() => {});
  await detachPopup();
}

export async function detachPopup(): Promise<void> {
  await browser.action.setPopup({ popup: '' });
}
