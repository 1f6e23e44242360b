import { stringify } from 'yaml';
import type { Clip } from '../clip/clip.ts';
import type { Metadata } from '../clip/reading.ts';
import { type Notices, noticesOf } from './notices.ts';

export type Fields = Metadata & Notices;

/** What is said above a copy. The notices are there even when the metadata is not wanted. */
export function fieldsOf(clip: Clip, withMetadata: boolean): Fields {
  return { ...(withMetadata ? clip.metadata : {}), ...noticesOf(clip) };
}

/** The fields as YAML between two rules, or nothing if there are none. */
export function frontMatter(fields: Fields): string {
  const entries = fieldEntries(fields);
  return entries.length > 0 ? `---\n${stringify(Object.fromEntries(entries), { lineWidth: 0 })}---` : '';
}

/** The fields as `name: value` lines, for where there is no YAML parser. */
export function fieldLines(fields: Fields): string {
  return fieldEntries(fields)
    .map(([name, value]) => `${name}: ${value}`)
    .join('\n');
}

/** Each value is confined to one line, so that none can end the front matter or pose as another field. */
function fieldEntries(fields: Fields): [string, string | true][] {
  return Object.entries<string | true | undefined>({ ...fields }).flatMap(([name, value]) =>
    value ? [[name, value === true ? value : value.replaceAll(/[\s\p{Cc}]+/gu, ' ')]] : [],
  );
}
