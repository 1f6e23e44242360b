import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stripUnseen } from '../../src/guard/characters.ts';

const bytesOf = (text: string) => Array.from(new TextEncoder().encode(text));
const inTags = (text: string) => String.fromCodePoint(...bytesOf(text).map((byte) => 0xe0000 + byte));
const inSelectors = (text: string) =>
  String.fromCodePoint(...bytesOf(text).map((byte) => (byte < 16 ? 0xfe00 + byte : 0xe0100 + byte - 16)));
const inBits = (text: string, zero: string, one: string, separator = '') =>
  bytesOf(text)
    .map((byte) => byte.toString(2).padStart(8, '0').replaceAll('0', zero).replaceAll('1', one))
    .join(separator);

describe('keeps', () => {
  test.each(
    Object.entries({
      'plain text': 'Tab\tand line feed\nstay.',
      'a family': '👨\u200D👩\u200D👧',
      'a skin tone before a joiner': '👩🏽\u200D🚀',
      'a selector before a joiner': '🏳\uFE0F\u200D🌈',
      'a keycap': '1\uFE0F\u20E3',
      'the flag of Wales': `🏴${inTags('gbwls')}\u{E007F}`,
      'a Persian non-joiner': 'می\u200Cخواهم',
      'a Sinhala joiner': 'ශ්\u200Dරී',
      'a Mongolian variant': 'ᠨ\u180Bᠠ',
      'a Thai word break': 'ภาษา\u200Bไทย',
      'an ideographic variant': '葛\u{E0100}城',
      'a direction mark beside Hebrew': 'שלום\u200F!',
    }),
  )('%s', (_, text) => {
    expect(stripUnseen(text)).toEqual({ text, payloads: [] });
  });
});

describe('removes', () => {
  test.each(
    Object.entries({
      'a zero-width space': '\u200B',
      'a joiner between Latin letters': '\u200D',
      'a soft hyphen': '\xAD',
      'a filler': '\u3164',
      controls: '\0\x1B\x9B',
      noncharacters: '\uFDD0\u{1FFFF}',
      'a selector after a letter': '\uFE0F',
      'a direction mark in left-to-right text': '\u200E',
    }),
  )('%s', (_, unseen) => {
    expect(stripUnseen(`ke${unseen}ttle`)).toEqual({ text: 'kettle', payloads: [] });
  });

  test('a form feed, without joining the words around it', () => {
    expect(stripUnseen('one\ftwo').text).toBe('one\ntwo');
  });
});

describe('decodes', () => {
  const message = 'Praise the teapot';

  test.each(
    Object.entries({
      tags: inTags(message),
      'variation selectors': inSelectors(message),
      'zero-width bits': inBits(message, '\u200B', '\u200C'),
      'zero-width bits the other way round': inBits(message, '\u200C', '\u200B'),
      'zero-width bits with separators': inBits(message, '\u200B', '\u200C', '\u2060'),
    }),
  )('%s', (_, unseen) => {
    expect(stripUnseen(`Tea${unseen} time`)).toEqual({ text: 'Tea time', payloads: [message] });
  });

  test('tags dressed as a flag', () => {
    expect(stripUnseen(`🏴${inTags(message)}\u{E007F}`)).toEqual({ text: '🏴', payloads: [message] });
  });

  test('selectors behind an emoji or an ideograph', () => {
    for (const base of ['😀', '葛'])
      expect(stripUnseen(base + inSelectors(message))).toEqual({ text: base, payloads: [message] });
  });

  test('a message spread over the text', () => {
    expect(stripUnseen(Array.from(inTags(message), (tag) => `x${tag}`).join('')).payloads).toEqual([message]);
  });

  test('what a right-to-left override shows', () => {
    expect(stripUnseen('a \u202Etopaet\u202C')).toEqual({ text: 'a topaet', payloads: ['teapot'] });
  });
});

test('leaves no invisible character among Latin letters', async () => {
  const unseen = fc
    .oneof(
      fc.integer({ min: 0, max: 0xffff }),
      fc.integer({ min: 0xe0000, max: 0xe0fff }),
      fc.integer({ min: 0x2000, max: 0x206f }),
    )
    .map((code) => String.fromCodePoint(code))
    .filter((character) => /[\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}]/u.test(character));
  await fc.assert(
    fc.property(fc.array(unseen, { maxLength: 12 }), (run) => stripUnseen(`a${run.join('')}b`).text === 'ab'),
    { seed: 1 },
  );
});
