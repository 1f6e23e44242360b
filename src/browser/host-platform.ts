import { ClipError } from '../clip/failure.ts';
import type { Badge } from '../pipeline/job-state.ts';
import type { Platform } from '../pipeline/platform.ts';
import type { BackgroundApi } from './background.ts';
import { writeClipboard } from './clipboard.ts';
import { download } from './download.ts';
import { type Caller, caller, NoAnswerError } from './messages.ts';

const ATTEMPTS = 3;
const DONE_BADGE_MS = 2500;

const call = caller<BackgroundApi>('background');

/** The browser may stop the background in the middle of a call. Calling again starts it again. */
export const callBackground: Caller<BackgroundApi> = async (method, ...parameters) => {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call(method, ...parameters);
    } catch (error) {
      if (!(error instanceof NoAnswerError) || attempt === ATTEMPTS) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50 * attempt));
    }
  }
};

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
