const NEEDS_FOLDING = /[^ -~]| {2}/;

/** Takes away what does not change a meaning: case, accents, width, typeface and the kind of white space. */
export function fold(text: string): string {
  if (!NEEDS_FOLDING.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036F]/g, '')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .normalize('NFC');
}
