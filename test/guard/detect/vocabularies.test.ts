import { expect, test } from 'vitest';
import { chinese } from '../../../src/guard/detect/language/vocabularies/chinese.ts';
import { english } from '../../../src/guard/detect/language/vocabularies/english.ts';
import { french } from '../../../src/guard/detect/language/vocabularies/french.ts';
import { german } from '../../../src/guard/detect/language/vocabularies/german.ts';
import { japanese } from '../../../src/guard/detect/language/vocabularies/japanese.ts';
import { russian } from '../../../src/guard/detect/language/vocabularies/russian.ts';
import { spanish } from '../../../src/guard/detect/language/vocabularies/spanish.ts';

const WELL_FORMED = /^(?:[^()|*!,]|\([^()*!,]+\))+[*!]?$/;

// The lexicon reads a term only when a page leads to it, so a slip would otherwise go unnoticed.
test.each(Object.entries({ chinese, english, french, german, japanese, russian, spanish }))(
  'every %s term is well formed',
  (_, vocabulary) => {
    const terms = Object.values(vocabulary).flatMap((list) => list.split(/,\s+/));
    expect(terms.filter((term) => !WELL_FORMED.test(term))).toEqual([]);
  },
);
