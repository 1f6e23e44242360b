import type { Selectors } from '../settings/plan.ts';
import type { Baseline } from '../tokens/savings.ts';
import type { Capture } from './capture.ts';
import type { Badge } from './job-state.ts';

/** What jobs need of the browser. */
export interface Platform {
  capture(tabId: number, selectors: Selectors): Promise<Capture>;
  baselines(tabId: number): Promise<Baseline[]>;
  pageHtml(tabId: number): Promise<string>;
  copy(text: string): Promise<void>;
  download(name: string, content: Blob): Promise<void>;
  setBadge(tabId: number, badge: Badge): void;
  openPopup(): void;
}
