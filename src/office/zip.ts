import { ClipError } from '../clip/failure.ts';

export interface ZipEntry {
  name: string;
  /** What the directory says that it unpacks to. */
  size: number;
  isDeflated: boolean;
  data: Uint8Array;
}

const END = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const DIRECTORY_ENTRY = 0x02014b50;
const ZIP64_FIELD = 1;
const IN_ZIP64_FIELD = 0xffffffff;
const MAX_COMMENT_BYTES = 0xffff;

/**
 * The entries of a ZIP, still packed. fflate lists them only while it unpacks them, and then cannot be stopped in an
 * entry that lies about its size. Throws a RangeError if the directory points outside the file.
 */
export function listZip(bytes: Uint8Array): ZipEntry[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  const wide = (at: number): number => Number(view.getBigUint64(at, true));

  let end = bytes.length - 22;
  while (long(end) !== END) if (bytes.length - --end > 22 + MAX_COMMENT_BYTES) throw new RangeError('not a ZIP');
  const entries: ZipEntry[] = [];
  let at = end >= 20 && long(end - 20) === ZIP64_LOCATOR ? wide(wide(end - 12) + 48) : long(end + 16);
  while (long(at) === DIRECTORY_ENTRY) {
    if (short(at + 8) & 1) throw new ClipError('file-encrypted');
    const nameEnd = at + 46 + short(at + 28);
    const fieldsEnd = nameEnd + short(at + 30);
    let field = nameEnd;
    while (field < fieldsEnd && short(field) !== ZIP64_FIELD) field += 4 + short(field + 2);
    let slot = 0;
    const [size = 0, packedSize = 0, header = 0] = [long(at + 24), long(at + 20), long(at + 42)].map((value) =>
      value === IN_ZIP64_FIELD && field < fieldsEnd ? wide(field + 4 + 8 * slot++) : value,
    );
    const start = header + 30 + short(header + 26) + short(header + 28);
    const name = new TextDecoder().decode(bytes.subarray(at + 46, nameEnd));
    entries.push({ name, size, isDeflated: short(at + 10) !== 0, data: bytes.subarray(start, start + packedSize) });
    at = fieldsEnd + short(at + 32);
  }
  return entries;
}
