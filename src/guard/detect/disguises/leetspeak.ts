const LETTERS: Record<string, string> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', '@': 'a', $: 's' };

/** Digits inside a word. The digits of versions and units stand at its edge. */
const DIGITS_IN_WORD = /[013457@$](?<=[a-z].)[013457]?[a-z]/i;

const ADDRESS = /[/=]|\.(?:com|org|net)\b/i;
const LONGEST_WORD = 24;

/** A 1 is an i, except in words such as a11, ru1es and revea1. */
const ONE_FOR_L = /11|(?<=[e3][a4])1|(?<=u)1(?=[e3])/gi;

/** Undoes digits written for letters. */
export function undoLeetspeak(text: string): string {
  if (!DIGITS_IN_WORD.test(text)) return text;
  return text.replace(/\S+/g, (word) => {
    if (word.length > LONGEST_WORD || ADDRESS.test(word)) return word;
    return word
      .replace(ONE_FOR_L, (ones) => 'l'.repeat(ones.length))
      .replace(/[013457@$]/g, (digit) => LETTERS[digit] ?? digit);
  });
}
