import { browser } from '@wxt-dev/browser';
import { createI18n } from '@wxt-dev/i18n';
import type { GeneratedI18nStructure } from '#i18n';
import type { Failure } from '../clip/failure.ts';

export const { t } = createI18n<GeneratedI18nStructure>();

type Hyphenated<Key> = Key extends `${infer Head}_${infer Tail}` ? `${Head}-${Hyphenated<Tail>}` : Key;
type CodeIn<Group extends string, Key = keyof GeneratedI18nStructure> = Key extends `${Group}.${infer Code}`
  ? Hyphenated<Code>
  : never;

/** The message for one of a set of codes. The compiler checks that each code has one. */
export function nameOf<Group extends string>(group: Group, code: CodeIn<Group>, detail = ''): string {
  // A message's key may not hold a hyphen.
  const key = `${group}_${code.replaceAll('-', '_')}`;
  return browser.i18n.getMessage(key).replace('{detail}', () => detail);
}

export function describeFailure({ code, detail }: Failure): string {
  return nameOf('failure', code, detail);
}
