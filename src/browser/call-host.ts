import { browser } from 'wxt/browser';
import type { HostApi } from './host.ts';
import { type Caller, caller, NoAnswerError } from './messages.ts';

const call = caller<HostApi>('host');
let opening: Promise<void> | undefined;

/** Calls the host, and opens it first if it is closed. */
export const callHost: Caller<HostApi> = async (method, ...parameters) => {
  await opening;
  try {
    return await call(method, ...parameters);
  } catch (error) {
    if (!(error instanceof NoAnswerError)) throw error;
    await openHost();
    return call(method, ...parameters);
  }
};

/** Opens the host if it is closed. */
export async function openHost(): Promise<void> {
  if (import.meta.env.FIREFOX) return;
  opening ??= browser.offscreen
    .createDocument({
      url: '/host.html',
      reasons: ['CLIPBOARD', 'WORKERS'],
      justification: 'Converts the tab and copies it.',
    })
    // Another context may have opened it first. If not, the call that follows fails and says so.
    .catch(() => {})
    .finally(() => (opening = undefined));
  await opening;
}
