import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold, foldByNormalising, foldToCodes } from '../../../src/guard/detect/language/fold.ts';

const CHARACTERS = Array.from({ length: 1 << 16 }, (_, code) => String.fromCharCode(code));

const foldsAlike = (text: string) =>
  [fold(text), String.fromCharCode(...foldToCodes(text))].every((folded) => folded === foldByNormalising(text));

test('case, accents, width, typeface and white space do not count', () => {
  expect(fold('Ｏｌｖｉｄａ\u00A0 LO\nde ATRÁS’')).toBe("olvida lo de atras'");
  expect(fold('𝐃𝐞ﬁne ｶﾞ')).toBe('define ガ');
});

test('the table folds every character as normalising does', () => {
  expect(CHARACTERS.filter((character) => !foldsAlike(`か${character}a`))).toEqual([]);
});

test('text of any length is folded', () => {
  expect(foldsAlike('Él… '.repeat(1000))).toBe(true);
});

test('the table folds any text as normalising does', async () => {
  const unit = fc.oneof(
    fc.constantFrom(...CHARACTERS.slice(0, 0x500)),
    fc.constantFrom(' ', '\u3000', 'か', '\u3099', '가', '\u11A8', 'Σ', '，'),
  );
  await fc.assert(fc.property(fc.string({ unit }), foldsAlike), { seed: 1, numRuns: 2000 });
});
