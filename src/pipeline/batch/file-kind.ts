import { isOfficeExtension } from '../../office/extensions.ts';

export function extensionOf(path: string): string {
  return /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? '';
}

/** The reader for a file. Undefined for one that is skipped. */
export function fileKindOf(path: string): 'page' | 'text' | 'pdf' | 'office' | undefined {
  // Office keeps a lock file beside an open document, and macOS a resource fork beside any file on a foreign disk.
  if (/(?:^|\/)(?:~\$|\._)[^/]*$/.test(path)) return undefined;
  const extension = extensionOf(path);
  if (isOfficeExtension(extension)) return 'office';
  if (extension === 'pdf') return 'pdf';
  if (/^(?:html?|xhtml)$/.test(extension)) return 'page';
  return /^(?:md|markdown|txt|text)$/.test(extension) ? 'text' : undefined;
}
