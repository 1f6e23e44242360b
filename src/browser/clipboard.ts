import { ClipError } from '../clip/failure.ts';

/** Only ever called in a page of the extension: a web page could listen for the copy and swap the text. */
export async function writeClipboard(text: string): Promise<void> {
  if (import.meta.env.FIREFOX || document.hasFocus()) return navigator.clipboard.writeText(text);
  // navigator.clipboard needs focus, which an offscreen document never has.
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  if (!copied) throw new ClipError('clipboard');
}
