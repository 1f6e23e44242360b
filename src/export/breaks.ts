/**
 * Where a line may be cut, from the best kind of place to the last resort. A piece ends where a match does, and has
 * at least `shortest` characters, so that a bullet or an item's number is not a piece by itself.
 */
const BREAKS = [
  { pattern: /[.!?](?=\s)|[。！？]/g, shortest: 12 },
  { pattern: /\S(?=[ \t])|[,;，、](?=\D)/g, shortest: 12 },
  // Not within a surrogate pair, nor before an accent.
  { pattern: /.(?![\p{M}\u200d])/gsu, shortest: 1 },
  { pattern: /./gsu, shortest: 1 },
];

/** How much of the text after a break gives it its rank. */
const RANKED_LENGTH = 32;

/** The offsets in a range at which a piece may end, one list for each kind of place. The first is of line ends. */
export function* breaksWithin(text: string, start: number, end: number): Generator<number[]> {
  // The patterns look one character ahead.
  const window = text.slice(start, end + 2);
  yield lineEnds(window, start, end);
  for (const { pattern, shortest } of BREAKS) {
    const offsets = [];
    for (pattern.lastIndex = 0; pattern.test(window);) {
      if (pattern.lastIndex >= shortest && start + pattern.lastIndex <= end) offsets.push(start + pattern.lastIndex);
    }
    yield offsets;
  }
}

function lineEnds(window: string, start: number, end: number): number[] {
  const offsets = Array.from(window.matchAll(/[\r\n]+/g), ({ index }) => start + index);
  return offsets.filter((offset) => offset > start && offset <= end);
}

/** Where the text resumes after a break. A line keeps its indentation. */
export function resumeAfter(text: string, offset: number): number {
  const gap = /[ \t\r\n]*[\r\n]|[ \t]*/y;
  gap.lastIndex = offset;
  return gap.test(text) ? gap.lastIndex : offset;
}

/**
 * A number from 0 to 1 that depends only on the text after a break. When the break of highest rank is taken in place of
 * the last that fits, the breaks after an edit soon fall where they fell before it, and those chunks keep their ids.
 */
export function rankOf(text: string, offset: number): number {
  // FNV-1a.
  let hash = 0x811c9dc5;
  const end = Math.min(offset + RANKED_LENGTH, text.length);
  for (let index = offset; index < end; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0) / 2 ** 32;
}

/** The index of the last candidate that fits, or -1. It is usually near the end, so the search begins there. */
export function lastFitting<T>(candidates: readonly T[], fits: (candidate: T) => boolean): number {
  let [good, bad] = [-1, candidates.length];
  for (let stride = 1; bad - good > 1; stride *= 2) {
    const index = Math.max(bad - stride, (good + bad) >> 1);
    const candidate = candidates[index];
    if (candidate !== undefined && fits(candidate)) good = index;
    else bad = index;
  }
  return good;
}
