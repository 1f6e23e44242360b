import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold, foldCode, foldWhole, simplify } from '../../../src/guard/detect/language/fold.ts';

const CHARACTERS = Array.from({ length: 1 << 16 }, (_, code) => String.fromCharCode(code));

function byTable(text: string): string {
  const codes = simplify(text)
    .split('')
    .map((character) => foldCode(character.charCodeAt(0)));
  return String.fromCharCode(...codes).replaceAll(/ +/g, ' ');
}

const foldsAlike = (text: string) => fold(text) === foldWhole(text) && byTable(text) === foldWhole(text);

test('case, accents, width, typeface and white space do not count', () => {
  expect(fold('Ｏｌｖｉｄａ\u00A0 LO\nde ATRÁS’')).toBe("olvida lo de atras'");
  expect(fold('𝐃𝐞ﬁne ｶﾞ')).toBe('define ガ');
});

test('the table folds every character as normalising does', () => {
  expect(CHARACTERS.filter((character) => !foldsAlike(`か${character}a`))).toEqual([]);
});

test('the table folds any text as normalising does', async () => {
  const unit = fc.oneof(
    fc.constantFrom(...CHARACTERS.slice(0, 0x500)),
    fc.constantFrom(' ', '\u3000', 'か', '\u3099', '가', '\u11A8', 'Σ', '，'),
  );
  await fc.assert(fc.property(fc.string({ unit }), foldsAlike), { seed: 1, numRuns: 2000 });
});
