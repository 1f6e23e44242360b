import { cleanAddress } from '../clip/address.ts';
import type { Provenance } from '../clip/output.ts';
import type { Capture } from './capture.ts';

/**
 * A source is known by its address, less what changes between visits, and a local file by its whole path. A fragment
 * counts only if it has a slash, as the route of a web app does.
 */
export function identityOf(url: string): string {
  return (cleanAddress(url) ?? url).replace(/#[^/]*$/, '');
}

/** The source as an archive keeps it. `pageHtml` is asked only for a page, since its capture is only a snapshot. */
export async function originalOf(capture: Capture, pageHtml: () => Promise<string>): Promise<Provenance['original']> {
  if (capture.kind === 'page') {
    const { withoutScripts } = await import('../page/archive.ts');
    return { extension: 'html', content: new Blob([withoutScripts(await pageHtml())]) };
  }
  const extension = capture.kind === 'office' ? capture.extension : capture.kind === 'pdf' ? 'pdf' : 'txt';
  return { extension, content: capture.content };
}
