import { browser } from 'wxt/browser';
import { type Activity, activityOf } from '../page/activity.ts';
import { capturePage, type PageCapture } from '../page/capture.ts';
import { pointOut } from '../page/point-out.ts';
import type { Selectors } from '../settings/plan.ts';
import { type Baseline, pageBaselines } from '../tokens/savings.ts';
import { fetchPdf } from './fetch-pdf.ts';
import { serve } from './messages.ts';

/** The elements of the last snapshot, so that a finding can be shown in the page. */
let elements: readonly Element[] = [];

const api = {
  capture(selectors: Selectors): PageCapture {
    const result = capturePage(document, selectors, openShadow);
    ({ elements } = result);
    return result.capture;
  },
  fetchPdf: (url: string): Promise<Blob> => fetchPdf(url, 'same-origin'),
  activity: (): Activity => activityOf(document),
  baselines: (): Baseline[] => pageBaselines(document.documentElement.outerHTML, document),
  html: (): string => document.documentElement.outerHTML,
  pointOut: (id: number): void => pointOut(elements[id]),
};

export type TabApi = typeof api;

/** The script is injected on each gesture, and stays until the page goes. */
export function serveTab(): void {
  if (Reflect.has(globalThis, 'pithIsServing')) return;
  Reflect.set(globalThis, 'pithIsServing', true);
  serve('tab', api);
}

function openShadow(host: Element): ShadowRoot | null {
  if (import.meta.env.FIREFOX) return Reflect.get(host, 'openOrClosedShadowRoot') ?? null;
  // Asking for a closed root is slow, and throws for all but HTML elements. Custom elements are what has them.
  return (
    host.shadowRoot ??
    (host.localName.includes('-') && host instanceof HTMLElement ? browser.dom.openOrClosedShadowRoot(host) : null)
  );
}
