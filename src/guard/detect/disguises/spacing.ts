import { splitIntoTerms } from '../language/cues.ts';

/** Four or more single letters, with the same mark between each two. */
const SPACED_WORD = /(?<![\p{L}\d])\p{L}([ ._*/|·-])\p{L}\1\p{L}\1\p{L}(?![\p{L}\d])/u;
const SPACED_HINT = /([ ._*/|·-])[^\s\d]\1[^\s\d]\1/;

/** Undoes letters set apart by spaces or marks. */
export function undoSpacing(text: string): string {
  const mark = SPACED_HINT.test(text) ? SPACED_WORD.exec(text)?.[1] : undefined;
  if (mark === undefined) return text;

  const run = new RegExp(
    String.raw`(?<![\p{L}\d])\p{L}(?:[\u{${mark.charCodeAt(0).toString(16)}}]\p{L}(?![\p{L}\d]))+`,
    'gu',
  );
  return text.replace(run, (letters) => {
    const joined = letters.replaceAll(mark, '');
    // With one mark throughout, nothing shows where the words end.
    return joined.length > 14 ? splitIntoTerms(joined.toLowerCase()) : joined;
  });
}
