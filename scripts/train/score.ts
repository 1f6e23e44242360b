import markdownIt from 'markdown-it';

export interface Score {
  f1: number;
  recall: number;
}

const renderer = markdownIt({ html: true });
const INLINE_TAG = /<\/?(?:a|em|strong|code|s|span|sup|sub|b|i|mark)\b[^>]*>/g;
const OTHER_MARKUP = /<[^>]*>|&(?:amp|lt|gt|quot);/g;

/** Words as WCXB counts them. */
export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
}

/** Compares the words that a reader of the rendered Markdown sees with those of the truth, in any order. */
export function scoreCopy(markdown: string, truth: string): Score {
  const found = wordsIn(renderer.render(markdown).replaceAll(INLINE_TAG, '').replaceAll(OTHER_MARKUP, ' '));
  const wanted = wordsIn(truth);
  const unmatched = new Map<string, number>();
  for (const word of wanted) unmatched.set(word, (unmatched.get(word) ?? 0) + 1);
  let shared = 0;
  for (const word of found) {
    const left = unmatched.get(word) ?? 0;
    if (left > 0) shared++;
    unmatched.set(word, left - 1);
  }
  return { f1: (2 * shared) / (found.length + wanted.length || 1), recall: shared / (wanted.length || 1) };
}
