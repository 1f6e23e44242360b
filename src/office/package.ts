import { Inflate, zipSync } from 'fflate';
import { ClipError } from '../clip/failure.ts';
import { MAX_PART_BYTES, MAX_READ_BYTES, MAX_UNPACKED_BYTES } from './limits.ts';
import { listZip, type ZipEntry } from './zip.ts';

/** Pictures, sound, fonts and embedded files hold no text for the copy, and are never unpacked. */
const MEDIA =
  /\.(?:png|jpe?g|gif|bmp|tiff?|webp|wdp|[ew]m[fz]|mp[34]|m4[av]|wav|mov|avi|wm[av]|[ot]tf|odttf|fntdata|woff2?|bin|pdf|(?:doc|xls|ppt)[xmb]?)$/i;

/** Deflate packs about a thousand to one at best, so one step unpacks to 16 MB at most. */
const INFLATE_STEP = 16 * 1024;

/** The parts of an Office file or an EPUB, which can be changed and packed again for anydoc. */
export class Package {
  readonly #parts: Map<string, Uint8Array>;

  constructor(parts: Iterable<[path: string, bytes: Uint8Array]>) {
    this.#parts = new Map(parts);
  }

  static unzip(bytes: Uint8Array): Package {
    const entries = listZip(bytes);
    const wanted = entries.filter(({ name }) => !MEDIA.test(name));
    const isTooLarge =
      totalSize(entries) > MAX_UNPACKED_BYTES ||
      totalSize(wanted) > MAX_READ_BYTES ||
      wanted.some(({ size }) => size > MAX_PART_BYTES);
    if (isTooLarge) throw new ClipError('file-too-large');
    return new Package(
      entries.map((entry) => [entry.name, MEDIA.test(entry.name) ? new Uint8Array(1) : unpack(entry)]),
    );
  }

  only(paths: readonly string[]): Package {
    return new Package(this.#parts.entries().filter(([path]) => paths.includes(path)));
  }

  sizeOf(paths: readonly string[]): number {
    return paths.reduce((total, path) => total + (this.#parts.get(path)?.length ?? 0), 0);
  }

  has(path: string): boolean {
    return this.#parts.has(path);
  }

  /** Throws if the part is missing or is not UTF-8, since what it hides could then not be found. */
  read(path: string): string {
    const bytes = this.#parts.get(path);
    if (!bytes) throw new ClipError('file-damaged', `${path} is missing`);
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  }

  write(path: string, content: string): void {
    this.#parts.set(path, new TextEncoder().encode(content));
  }

  /** Passes each part through `edit`, and tells whether any changed. */
  rewrite(edit: (content: string, path: string) => string): boolean {
    let hasChanged = false;
    for (const [path, bytes] of this.#parts) {
      const content = new TextDecoder().decode(bytes);
      const edited = edit(content, path);
      if (edited === content) continue;
      this.write(path, edited);
      hasChanged = true;
    }
    return hasChanged;
  }

  toZip(): Uint8Array {
    return zipSync(Object.fromEntries(this.#parts), { level: 0 });
  }
}

function totalSize(entries: readonly ZipEntry[]): number {
  return entries.reduce((total, { size }) => total + size, 0);
}

/** The limits were checked against the declared size, so unpacking stops as soon as it passes that. */
function unpack({ name, size, isDeflated, data }: ZipEntry): Uint8Array {
  const content = new Uint8Array(size);
  let length = 0;
  const append = (piece: Uint8Array): void => {
    if (length + piece.length > size) throw new ClipError('file-too-large', `${name} is larger than it says`);
    content.set(piece, length);
    length += piece.length;
  };
  if (isDeflated) {
    const inflate = new Inflate(append);
    for (let at = 0; at < data.length; at += INFLATE_STEP) {
      inflate.push(data.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= data.length);
    }
  } else append(data);
  if (length < size) throw new ClipError('file-damaged', `${name} is cut short`);
  return content;
}
