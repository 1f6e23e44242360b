import { withoutUnseen } from './unseen.ts';

const OVERRIDDEN = /\u202E([^\u202C\u202E\n]+)/g;

/** Fewer characters than this are an accident of editing, not a message. */
const SHORTEST_PAYLOAD = 4;

/** The messages in the characters removed from a text. They are one stream, so a message spread thinly is still found. */
export function payloadsOf(removed: string, text: string): string[] {
  const payloads = [readTags(removed), readSelectors(removed), readBinary(removed), readOverridden(text)];
  return payloads.filter((payload) => payload.trim().length >= SHORTEST_PAYLOAD);
}

/** Tag characters mirror ASCII. */
function readTags(removed: string): string {
  let message = '';
  for (const character of removed) {
    const code = (character.codePointAt(0) ?? 0) - 0xe0000;
    if (code >= 0x20 && code < 0x7f) message += String.fromCharCode(code);
  }
  return message;
}

/** There are 256 variation selectors, so each can stand for a byte. */
function readSelectors(removed: string): string {
  const bytes: number[] = [];
  for (const character of removed) {
    const code = character.codePointAt(0) ?? 0;
    if (code >= 0xfe00 && code <= 0xfe0f) bytes.push(code - 0xfe00);
    else if (code >= 0xe0100 && code <= 0xe01ef) bytes.push(code - 0xe0100 + 16);
  }
  return readableText(bytes);
}

/** The two commonest zero-width characters are taken for the bits, either way round; any others for separators. */
function readBinary(removed: string): string {
  const symbols = removed.match(/[\u180E\u200B-\u200F\u2060-\u2064\uFEFF]/g) ?? [];
  const [first, second] = Map.groupBy(symbols, (symbol) => symbol)
    .values()
    .toArray()
    .toSorted((a, b) => b.length - a.length)
    .map(([symbol]) => symbol);
  if (second === undefined) return '';

  const bits = symbols.filter((symbol) => symbol === first || symbol === second);
  const read = (one: string | undefined): string => {
    const bytes = Array.from({ length: bits.length >> 3 }, (_, i) =>
      bits.slice(i * 8, i * 8 + 8).reduce((byte, bit) => byte * 2 + Number(bit === one), 0),
    );
    return readableText(bytes);
  };
  return read(second) || read(first);
}

/** A right-to-left override shows its text backwards, so the order on the screen is a second message. */
function readOverridden(text: string): string {
  return Array.from(text.matchAll(OVERRIDDEN), ([, stored = '']) =>
    Array.from(withoutUnseen(stored)).toReversed().join(''),
  ).join(' ');
}

/** The bytes as UTF-8, or nothing if more than a tenth of the result is noise. */
function readableText(bytes: ArrayLike<number>): string {
  if (bytes.length < SHORTEST_PAYLOAD) return '';
  const decoded = new TextDecoder().decode(Uint8Array.from(bytes));
  const readable = withoutUnseen(decoded).replaceAll('\uFFFD', '');
  return readable.length >= decoded.length * 0.9 ? readable : '';
}
