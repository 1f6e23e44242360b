/** A run that is long enough to hold a message in Base64, in hexadecimal or in percent escapes. */
const ENCODED_RUN = /(?<![A-Za-z\d+/%\\])[A-Za-z\d+/%\\]{24}[A-Za-z\d+/%\\]*/g;
/** Written out, this lets the engine skip ahead through prose, which a counted repeat does not. */
const LONG_WORD = new RegExp('[^ ]'.repeat(24));
const NOT_TEXT = /[^\P{C}\t\n\r]|\uFFFD/u;
const PROSE = /\S \S|[\u3040-\u9FFF]{4}/;
/** A whole number of bytes in every encoding, and enough to tell text from other data. */
const SAMPLE_LENGTH = 24;

function bytesOf(run: string): Uint8Array | undefined {
  const hex = run.replace(/%|\\x/g, '');
  if (!/[^\da-f]/i.test(hex)) return Uint8Array.fromHex(hex.slice(0, hex.length & ~1));
  // Base64 of any text has capitals, which spares the paths of most links.
  if (/[%\\]/.test(run) || !/[A-Z]/.test(run)) return undefined;
  return Uint8Array.fromBase64(run.length % 4 === 1 ? run.slice(0, -1) : run);
}

function decode(run: string): string | undefined {
  const bytes = bytesOf(run);
  // Streaming holds back a character that the end of the run has cut in two.
  const text = bytes && new TextDecoder().decode(bytes, { stream: true });
  return text && !NOT_TEXT.test(text) ? text : undefined;
}

/** The prose that a passage carries in encoded form. */
export function encodedMessages(passage: string): string[] {
  if (!LONG_WORD.test(passage)) return [];
  const messages: string[] = [];
  for (const run of passage.match(ENCODED_RUN) ?? []) {
    const message = decode(run.slice(0, SAMPLE_LENGTH)) && decode(run);
    if (message && PROSE.test(message)) messages.push(message);
  }
  return messages;
}
