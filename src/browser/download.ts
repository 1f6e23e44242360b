import { browser } from 'wxt/browser';
import { ClipError } from '../clip/failure.ts';

export async function downloadUrl(filename: string, url: string): Promise<void> {
  try {
    await browser.downloads.download({ url, filename });
  } catch (error) {
    throw /cancel/i.test(String(error)) ? new ClipError('cancelled') : new ClipError('download', String(error));
  }
}

/** The user may take this long to choose a folder, and the browser reads the address only then. */
const URL_LIFETIME_MS = 4 * 60_000;

/** Saves a file from a page. The host cannot call the downloads API, and passes another way to `start`. */
export async function download(name: string, content: Blob, start = downloadUrl): Promise<void> {
  const url = URL.createObjectURL(content);
  setTimeout(() => URL.revokeObjectURL(url), URL_LIFETIME_MS);
  await start(name, url);
}
