/** File systems allow 255 bytes, and Windows 260 characters for the whole path. */
const MAX_NAME_BYTES = 150;

const RESERVED_ON_WINDOWS = /^(?:con|prn|aux|nul|clock\$|conin\$|conout\$|(?:com|lpt)[\d¹²³])(?= *(?:\.|$))/i;

/** A name that every system accepts for a file, and that stays in its folder. */
export function fileName(title: string | undefined, extension: string): string {
  const plain = (title ?? '')
    .toWellFormed()
    .replaceAll(/[\p{Cf}\p{Noncharacter_Code_Point}]/gu, '')
    .replaceAll(/: /g, ' - ')
    .replaceAll(/[\s\p{Cc}<>:"/\\|?*~]+/gu, ' ');
  const { read } = new TextEncoder().encodeInto(plain, new Uint8Array(MAX_NAME_BYTES));
  const stem = plain.slice(0, read).replaceAll(/^[ .-]+|[ .]+$/g, '');
  return `${stem.replace(RESERVED_ON_WINDOWS, '$&_') || 'clip'}.${extension}`;
}
