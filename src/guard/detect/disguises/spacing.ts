import { after, meaningsAt, rootFor } from '../language/lexicon.ts';

/** Prose is searched for these two in less time than for one pattern with both. */
const SPACES_HINT = / [^\s\d] [^\s\d] /;
const MARKS_HINT = /([._*/|·-])[^\s\d]\1[^\s\d]\1/;

/** Four or more single letters, with the same mark between each two. */
function spacedWord(letter: string, wordCharacter: string): RegExp {
  return new RegExp(
    `(?<!${wordCharacter})${letter}([ ._*/|·-])${letter}\\1${letter}\\1${letter}(?!${wordCharacter})`,
    'u',
  );
}

/** With Unicode's own letters the pattern takes milliseconds to compile, so a looser one is asked first. */
const LIKELY_SPACED_WORD = spacedWord(String.raw`[A-Za-z\xAA-\u1FFF\u2071-\u{10FFFF}]`, String.raw`[A-Za-z\d]`);
let exactSpacedWord: RegExp | undefined;
const runsByMark = new Map<string, RegExp>();

function separatorIn(text: string): string | undefined {
  if (!(SPACES_HINT.test(text) || MARKS_HINT.test(text)) || !LIKELY_SPACED_WORD.test(text)) return undefined;
  exactSpacedWord ??= spacedWord(String.raw`\p{L}`, String.raw`[\p{L}\d]`);
  return exactSpacedWord.exec(text)?.[1];
}

function runsWith(mark: string): RegExp {
  return new RegExp(String.raw`(?<![\p{L}\d])\p{L}(?:[${mark}]\p{L}(?![\p{L}\d]))+`, 'gu');
}

/** Undoes letters set apart by spaces or marks. */
export function undoSpacing(text: string): string {
  const mark = separatorIn(text);
  if (mark === undefined) return text;
  return text.replace(runsByMark.getOrInsertComputed(mark, runsWith), (letters) => {
    const joined = letters.replaceAll(mark, '');
    // With one mark throughout, nothing shows where the words end.
    return joined.length > 14 ? splitIntoTerms(joined.toLowerCase()) : joined;
  });
}

/** Puts spaces around the longest known words in letters that were run together. */
function splitIntoTerms(letters: string): string {
  let spaced = '';
  for (let start = 0; start < letters.length;) {
    let node = rootFor(letters.charCodeAt(start));
    let end = start;
    for (let i = start; node && i < letters.length; i++) {
      node = after(node, letters.charCodeAt(i));
      if (i - start >= 2 && meaningsAt(node)) end = i + 1;
    }
    spaced += end > start ? ` ${letters.slice(start, end)} ` : letters.charAt(start);
    start = Math.max(end, start + 1);
  }
  return spaced;
}
