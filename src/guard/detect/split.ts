export interface Span {
  start: number;
  end: number;
}

/** A line feed before a small letter only wraps a line. */
const SENTENCE_END = /[.!?]["”»)]?\s|[。！？]|\n(?![ \t]{0,16}[a-zà-ÿа-я])/g;

/** Longer runs are cut into pieces, so that distant words never meet. */
const LONGEST = 400;
/** The pieces overlap by the length of a typical injection, so that a cut cannot hide one. */
const OVERLAP = 150;

export function sentencesOf(passage: string): Span[] {
  const sentences: Span[] = [];
  for (let start = 0; start < passage.length;) {
    SENTENCE_END.lastIndex = start;
    const end = SENTENCE_END.test(passage) ? SENTENCE_END.lastIndex : passage.length;
    while (end - start > LONGEST) {
      sentences.push({ start, end: start + LONGEST });
      start += LONGEST - OVERLAP;
      // A piece that began inside a word could turn the word's end into another word.
      start += passage.slice(start, start + 30).indexOf(' ') + 1;
    }
    sentences.push({ start, end });
    start = end;
  }
  return sentences;
}
