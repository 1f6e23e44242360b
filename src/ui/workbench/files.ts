import { decodePercent } from '../../clip/address.ts';
import type { FileSource } from '../../pipeline/batch/source.ts';
import { decodeText } from '../../text/decode-text.ts';

interface Placed {
  content: File;
  path: string;
}

/** Sources in the order of their paths. A saved page finds its style sheets among the files that came with it. */
export function fileSources(files: readonly Placed[]): FileSource[] {
  const byPath = new Map(files.map(({ path, content }) => [path, content]));
  const besideOf = (path: string) => async (relative: string) => {
    const { pathname } = new URL(encodePath(relative), `file:///${encodePath(path)}`);
    const sheet = byPath.get(decodePercent(pathname.slice(1)));
    return sheet && decodeText(sheet);
  };
  const sorted = files.toSorted((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }));
  return sorted.map((file) => ({ kind: 'file', ...file, beside: besideOf(file.path) }));
}

function encodePath(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/');
}

export function chosenFiles(files: readonly File[]): Placed[] {
  return files.map((content) => ({ content, path: content.webkitRelativePath || content.name }));
}

/** The files of a drop, with all that is in its folders. The items must be taken before anything is awaited. */
export async function droppedFiles({ items }: DataTransfer): Promise<Placed[]> {
  const found = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry ? filesIn(entry) : chosenFiles(file ? [file] : []);
  });
  return (await Promise.all(found)).flat();
}

async function filesIn(entry: FileSystemEntry): Promise<Placed[]> {
  if (isFile(entry))
    return [
      { path: entry.fullPath.slice(1), content: await new Promise((resolve, reject) => entry.file(resolve, reject)) },
    ];
  if (!isFolder(entry)) return [];
  const reader = entry.createReader();
  const files: Placed[][] = [];
  // A folder is listed a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return files.flat();
    files.push(...(await Promise.all(entries.map(filesIn))));
  }
}

function isFile(entry: FileSystemEntry): entry is FileSystemFileEntry {
  return entry.isFile;
}

function isFolder(entry: FileSystemEntry): entry is FileSystemDirectoryEntry {
  return entry.isDirectory;
}
