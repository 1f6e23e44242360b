import type { MarkerKind } from '@firecrawl/anydoc-wasm';

const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});

/** Beyond this, Roman numerals have no form and letters run on without end. */
const MAX_SPELLED = 3999;

/** An item's label, such as "b." or "IV.". The text may refer to it, and Markdown's lists have only digits. */
export function labelOf(marker: MarkerKind, number: number): string {
  if (marker === 'decimal' || number < 1 || number > MAX_SPELLED) return `${number}.`;
  const label = marker.endsWith('Roman') ? roman(number) : letters(number);
  return `${marker.startsWith('upper') ? label.toUpperCase() : label}.`;
}

function roman(number: number): string {
  const [numeral, value] = ROMAN.find(([, worth]) => worth <= number) ?? [];
  return numeral && value ? numeral + roman(number - value) : '';
}

/** After z, Word goes on with aa, bb and cc. */
function letters(number: number): string {
  return String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26));
}
