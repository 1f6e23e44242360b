/** What Base64, hexadecimal and percent escapes are written with. */
const ALPHABET = new Uint8Array(0x80).map((_, code) => Number(/[A-Za-z\d+/%\\]/.test(String.fromCharCode(code))));
/** A shorter run cannot hold a message. */
const SHORTEST_RUN = 24;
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

function isInAlphabet(code: number): boolean {
  return code < ALPHABET.length && ALPHABET[code] === 1;
}

/** Looks back from where a run would have to end, and so skips most of the characters of prose. */
function encodedRuns(passage: string): string[] {
  const runs: string[] = [];
  for (let start = 0; start + SHORTEST_RUN <= passage.length;) {
    let end = start + SHORTEST_RUN;
    let from = end;
    while (from > start && isInAlphabet(passage.charCodeAt(from - 1))) from--;
    if (from === start) {
      while (end < passage.length && isInAlphabet(passage.charCodeAt(end))) end++;
      runs.push(passage.slice(start, end));
      start = end + 1;
    } else start = from;
  }
  return runs;
}

/** The prose that a passage carries in encoded form. */
export function encodedMessages(passage: string): string[] {
  const messages: string[] = [];
  for (const run of encodedRuns(passage)) {
    const message = decode(run.slice(0, SAMPLE_LENGTH)) && decode(run);
    if (message && PROSE.test(message)) messages.push(message);
  }
  return messages;
}
