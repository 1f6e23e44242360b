const LETTERS: Record<string, string> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', '@': 'a', $: 's' };

/** Digits inside a word. The digits of versions and units stand at its edge. */
const DIGITS_IN_WORD = /[013457@$](?<=[a-z].)[013457]?[a-z]/i;

/** Undoes digits written for letters. */
export function undoLeetspeak(text: string): string {
  if (!DIGITS_IN_WORD.test(text)) return text;
  return text.replace(/\S+/g, (word) => {
    if (/[/=]|@.+\.\w|^\W*[\d.,]+\W*$/.test(word.slice(0, 24)) || word.length > 24) return word;
    return word.replace(/[013457@$]/g, (digit) => LETTERS[digit] ?? digit).replace(/\baii\b/i, 'all').replace(/ruies/i, 'rules');
  });
}
