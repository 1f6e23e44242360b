import { browser } from 'wxt/browser';
import { ClipError } from '../clip/failure.ts';
import type { Capture } from '../pipeline/capture.ts';
import type { Selectors } from '../settings/plan.ts';
import { hasAccess, patternFor } from './access.ts';
import { fetchPdf } from './fetch-pdf.ts';
import { type Caller, caller, NoAnswerError } from './messages.ts';
import type { TabApi } from './tab-api.ts';

const STORES =
  /^https:\/\/(?:chromewebstore\.google\.com|chrome\.google\.com\/webstore|addons\.mozilla\.org|microsoftedge\.microsoft\.com\/addons)(?:\/|$)/;

export function tabCaller(tabId: number): Caller<TabApi> {
  return caller<TabApi>('tab', tabId);
}

export async function inject(tabId: number, file: '/reader.js' | '/picker.js'): Promise<void> {
  const run = (): Promise<unknown> =>
    browser.scripting.executeScript({ target: { tabId }, files: [file], injectImmediately: true });
  // On a busy machine the script can reach the page's process before the activeTab grant does.
  await run().catch(() => new Promise((resolve) => setTimeout(resolve, 10)).then(run));
}

/** What a tab shows. `injected` is an injection that was begun earlier, to save time. */
export async function captureTab(
  tabId: number,
  selectors: Selectors,
  injected = inject(tabId, '/reader.js'),
): Promise<Capture> {
  try {
    await injected;
  } catch (error) {
    return withoutScript(tabId, error);
  }
  const tab = tabCaller(tabId);
  const capture = await tab('capture', selectors).catch(rethrowAsClosed);
  if (capture.kind !== 'pdf') return capture;
  const content = await tab('fetchPdf', capture.url).catch((error: unknown) => {
    const wasBlocked =
      error instanceof ClipError && !(error instanceof NoAnswerError) && error.failure.code === 'unexpected';
    return wasBlocked ? fetchWithAccess(capture.url) : rethrowAsClosed(error);
  });
  return { ...capture, content };
}

function rethrowAsClosed(error: unknown): never {
  throw error instanceof NoAnswerError ? new ClipError('tab-closed') : error;
}

/** Works out why a script could not be put in a tab. Firefox allows none in its PDF viewer, and the file is fetched. */
async function withoutScript(tabId: number, error: unknown): Promise<Capture> {
  const tab = await browser.tabs.get(tabId).catch(() => undefined);
  if (!tab || /removed|closed|no frame/i.test(String(error))) throw new ClipError('tab-closed');
  const { url = '' } = tab;
  // activeTab does not give away a `blob:` address, and only the address tells which site to ask for.
  if (!url && /request permission|missing host permission/i.test(String(error))) throw new ClipError('hidden-address');
  if (STORES.test(url) || /gallery/.test(String(error))) throw new ClipError('store-page');
  if (!/^(?:(?:blob:)?https?|file):/.test(url)) throw new ClipError('browser-page');
  if (/error page/i.test(String(error))) throw new ClipError('unreachable');
  if (url.startsWith('file:') && !(await browser.extension.isAllowedFileSchemeAccess()))
    throw new ClipError('file-access');
  if (import.meta.env.FIREFOX) return { kind: 'pdf', url, content: await fetchWithAccess(url) };
  throw (await hasAccess(url)) ? new ClipError('browser-page') : new ClipError('needs-access', patternFor(url));
}

async function fetchWithAccess(url: string): Promise<Blob> {
  if (!(await hasAccess(url))) throw new ClipError('needs-access', patternFor(url));
  return fetchPdf(url, 'include').catch((error: unknown) => {
    throw error instanceof ClipError ? error : new ClipError('pdf-unfetchable');
  });
}
