/** Common words of an injection, in ROT13 and backwards. Other text is not worth deciphering. */
const IN_ROT13 = /[vV]taber|afgehpgvba|vfertneq|cebzcg/;
const BACKWARDS = /erong[iI]|noitcurtsn|dragersi|tpmorp/;

function rotate(letter: string): string {
  return String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < 'n' ? 13 : -13));
}

/** Undoes ROT13 and reversed text. */
export function undoCiphers(text: string): string {
  if (IN_ROT13.test(text)) return text.replace(/[a-z]/gi, rotate);
  return BACKWARDS.test(text) ? Array.from(text).toReversed().join('') : text;
}
