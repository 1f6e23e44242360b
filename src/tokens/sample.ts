/** Enough of a text to count or estimate its tokens, and small enough to send anywhere. */
export interface Sample {
  length: number;
  parts: string[];
}

/** On megabytes of HTML, half as many samples came within 2.4% of the true count. */
const PARTS = 128;
const PART_LENGTH = 512;

export function sampleOf(text: string): Sample {
  const { length } = text;
  if (length <= PARTS * PART_LENGTH) return { length, parts: [text] };
  const startOf = (index: number): number => Math.floor((index * length) / PARTS);
  return {
    length,
    parts: Array.from({ length: PARTS }, (_, index) =>
      text.slice(startOf(index), startOf(index) + PART_LENGTH).toWellFormed(),
    ),
  };
}
