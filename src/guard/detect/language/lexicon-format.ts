/** The lexicon as it is stored. A node is a number, and its edge for a character lies in the slot `node + code`. */
export interface LexiconData {
  /** The first node for each script. */
  roots: number[];
  /** For each slot, the character of the edge that lies there. */
  labels: string;
  /** For each slot, the node that its edge leads to, as 16-bit integers in Base64. */
  targets: string;
  /** Lists of meanings, each written as its concept's index times the number of forms, plus its form's index. */
  meanings: number[][];
}

/** Labels an edge that leads to a list of meanings. It is a capital, which folded text never holds. */
export const MEANINGS = 0x4d;

/** What can follow a term in a vocabulary: nothing, the mark of a stem, or that of an order. */
export const FORMS = ['', '*', '!'];

/** Which of the roots a character belongs to: Latin, Cyrillic or ideographic. */
export function scriptOf(code: number): number {
  if (code < 0x400) return 0;
  return code < 0x500 ? 1 : 2;
}
