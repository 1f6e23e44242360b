import { ClipError } from '../clip/failure.ts';
import type { Badge } from '../pipeline/job-state.ts';
import type { Platform } from '../pipeline/platform.ts';
import { callBackground } from './call-background.ts';
import { writeClipboard } from './clipboard.ts';
import { download } from './download.ts';

const DONE_BADGE_MS = 2500;

const badgeTimers = new Map<number, ReturnType<typeof setTimeout>>();

function setBadge(tabId: number, badge: Badge): void {
  clearTimeout(badgeTimers.get(tabId));
  badgeTimers.delete(tabId);
  if (badge === 'done')
    badgeTimers.set(
      tabId,
      setTimeout(() => setBadge(tabId, 'none'), DONE_BADGE_MS),
    );
  void callBackground('setBadge', tabId, badge);
}

export const platform: Platform = {
  capture: (tabId, selectors) => callBackground('capture', tabId, selectors),
  baselines: (tabId) => callBackground('baselines', tabId),
  pageHtml: (tabId) => callBackground('pageHtml', tabId).catch(() => Promise.reject(new ClipError('tab-closed'))),
  copy: writeClipboard,
  download: (name, content) => download(name, content, (filename, url) => callBackground('downloadUrl', filename, url)),
  setBadge,
  openPopup: () => void callBackground('openPopup'),
};
