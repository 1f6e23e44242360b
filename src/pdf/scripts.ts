const RIGHT_TO_LEFT = /[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\u3000-\u303f\u30fc\uff01-\uff60]/u;

export const hasRightToLeft = (text: string): boolean => RIGHT_TO_LEFT.test(text);

/** Whether two texts meet in a script that puts no spaces between words. */
export function meetUnspaced(before: string, after: string): boolean {
  return UNSPACED.test(after.charAt(0)) && UNSPACED.test(before.slice(-1));
}
