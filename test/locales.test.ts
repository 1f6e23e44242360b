import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';

/** A locale with each message replaced by the names of its placeholders. */
const shapeOf = (locale: string) =>
  parse(readFileSync(new URL(`../locales/${locale}.yml`, import.meta.url), 'utf8'), (_, value) =>
    typeof value === 'string' ? (value.match(/\{\w+\}/g) ?? []).toSorted() : value,
  );

test('Chinese has every message that English has, with the same placeholders', () => {
  expect(shapeOf('zh_CN')).toEqual(shapeOf('en'));
});
