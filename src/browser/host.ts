import { type Browser, browser } from 'wxt/browser';
import type { ConvertOptions } from '../clip/clip.ts';
import { securityReport } from '../export/security-report.ts';
import { Desk } from '../pipeline/desk.ts';
import { fileOf } from '../pipeline/finish.ts';
import type { JobRequest, JobState } from '../pipeline/job-state.ts';
import type { PdfRequest } from '../pipeline/read.ts';
import type { Profile } from '../settings/schema.ts';
import { callBackground } from './call-background.ts';
import { platform } from './host-platform.ts';
import { serve } from './messages.ts';
import { type PopupUpdate, viewOf } from './popup-view.ts';

const IDLE_MS = 5 * 60_000;
const STORE_DELAY_MS = 500;

const popups = new Map<Browser.runtime.Port, { text: string | undefined }>();
let opened: Promise<Desk>;
let storeTimer: ReturnType<typeof setTimeout> | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;
let isCounting = false;

function withDesk<Parameters extends unknown[], Value>(work: (desk: Desk, ...parameters: Parameters) => Value) {
  return async (...parameters: Parameters): Promise<Awaited<Value>> => await work(await opened, ...parameters);
}

const api = {
  wake: () => {},
  start: withDesk((desk, request: JobRequest) => desk.start(request)),
  showLast: withDesk((desk) => desk.showLast()),
  cancel: withDesk((desk) => desk.cancel()),
  reread: withDesk((desk, request: PdfRequest) => desk.reread(request)),
  change: withDesk((desk, change: Partial<ConvertOptions>) => desk.change(change)),
  useProfile: withDesk((desk, profile: Profile) => desk.useProfile(profile)),
  copy: withDesk((desk) => desk.command((job) => job.copy())),
  copyPart: withDesk((desk, part: number, budget: number) => desk.command((job) => job.copyPart(part, budget))),
  save: withDesk((desk) => desk.command((job) => job.save())),
  saveAdaptivePdf: withDesk((desk) => desk.command((job) => job.saveAdaptivePdf())),
  saveReport: withDesk((desk) =>
    desk.command(async ({ state: { clip } }) => {
      const text = JSON.stringify(clip && securityReport(clip), undefined, 2);
      await platform.download('security-report.json', fileOf({ text, extension: 'json' }));
    }),
  ),
  compare: withDesk((desk) => desk.shown?.compare()),
  edit: withDesk((desk, start: number, end: number, replacement: string) => {
    desk.shown?.edit(start, end, replacement);
    // The popup has this text already, and to send it back would move the caret.
    for (const popup of popups.values()) popup.text = desk.shown?.state.text;
    changed();
  }),
  restoreDraft: withDesk((desk, index: number) => desk.restoreDraft(index)),
  discardDraft: withDesk((desk, index: number) => {
    desk.drafts.splice(index, 1);
    changed();
  }),
  collect: withDesk((desk) => {
    const state = desk.shown?.state;
    const isOther = (other: JobState): boolean => other.provenance.capturedAt !== state?.provenance.capturedAt;
    if (state?.text) desk.collection = [...desk.collection.filter(isOther), { ...state }];
    changed();
  }),
  collection: withDesk((desk) => desk.collection),
  clearCollection: withDesk((desk) => {
    desk.collection = [];
    changed();
  }),
};

export type HostApi = typeof api;

/** The page that holds the jobs, so that neither a closed popup nor a stopped service worker loses anything. */
export function startHost(): void {
  opened = callBackground('loadDesk').then((record) => new Desk(platform, changed, record));
  serve('host', api);
  // Firefox unloads this page when it has called no API for 30 seconds, even in the middle of a long PDF.
  if (import.meta.env.FIREFOX)
    setInterval(() => void opened.then(async ({ isBusy }) => isBusy && browser.runtime.getPlatformInfo()), 10_000);
  browser.runtime.onConnect.addListener((port) => {
    if (port.sender?.url !== browser.runtime.getURL('/popup.html')) return;
    popups.set(port, { text: undefined });
    port.onDisconnect.addListener(() => {
      popups.delete(port);
      changed();
    });
    changed();
  });
  changed();
}

function changed(): void {
  void opened.then(publish);
  clearTimeout(storeTimer);
  clearTimeout(idleTimer);
  storeTimer = setTimeout(() => void store(import.meta.env.FIREFOX), STORE_DELAY_MS);
  if (!import.meta.env.FIREFOX) idleTimer = setTimeout(() => void closeIfIdle(), IDLE_MS);
}

async function publish(desk: Desk): Promise<void> {
  desk.watch(popups.size > 0);
  const job = desk.shown;
  const text = job?.state.text ?? '';
  for (const [port, popup] of popups) {
    port.postMessage({ view: viewOf(desk), ...(popup.text !== text && { text }) } satisfies PopupUpdate);
    popup.text = text;
  }

  // Counting begins while the popup opens, and a copy that nobody looks at is not counted.
  const isWanted = desk.isWatched || job?.state.request.gesture === 'click';
  if (!job?.needsCount || !isWanted || isCounting) return;
  isCounting = true;
  await job.count().finally(() => (isCounting = false));
  changed();
}

/** Whether all that the user would miss is now in the session's storage, which holds 10 MB. */
async function store(withReading: boolean): Promise<boolean> {
  const desk = await opened;
  const isStored = await callBackground('storeDesk', desk.record(withReading)).then(
    () => true,
    () => false,
  );
  return isStored || (withReading && store(false));
}

async function closeIfIdle(): Promise<void> {
  const desk = await opened;
  const timer = idleTimer;
  if (desk.isBusy || desk.isWatched || !(await store(true)) || timer !== idleTimer) return;
  await callBackground('closeHost');
}
