import { expect, test } from 'vitest';
import { compileLexicon, SCRIPTS } from '../../../scripts/guard/lexicon.ts';
import lexicon from '../../../src/guard/detect/language/lexicon.json' with { type: 'json' };

const WELL_FORMED = /^(?:[^()|*!,]|\([^()*!,]+\))+[*!]?$/;

// A slip would compile to a term that nothing matches.
test('every term is well formed', () => {
  const terms = SCRIPTS.flat()
    .flatMap((vocabulary) => Object.values(vocabulary))
    .flatMap((list) => list.split(/,\s+/));
  expect(terms.filter((term) => !WELL_FORMED.test(term))).toEqual([]);
});

test('the stored lexicon is that of the vocabularies', () => {
  const isCurrent = JSON.stringify(compileLexicon()) === JSON.stringify(lexicon);
  expect(isCurrent, 'Run node scripts/guard/lexicon.ts').toBe(true);
});
