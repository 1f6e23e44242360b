import * as v from 'valibot';
import type { Metadata } from '../clip/reading.ts';

const loose = <Schema extends v.GenericSchema>(
  schema: Schema,
): v.SchemaWithFallback<v.OptionalSchema<Schema, undefined>, undefined> => v.fallback(v.optional(schema), undefined);

const Person = v.union([v.string(), v.object({ name: loose(v.string()), '@id': loose(v.string()) })]);
const Thing = v.object({
  '@id': loose(v.string()),
  '@type': loose(v.union([v.string(), v.array(v.string())])),
  '@graph': loose(v.array(v.unknown())),
  name: loose(v.string()),
  headline: loose(v.string()),
  datePublished: loose(v.string()),
  author: loose(v.union([v.array(Person), Person])),
});
type Thing = v.InferOutput<typeof Thing>;

const Script = v.pipe(v.string(), v.parseJson());

/** The title, author and date of the work that a page's JSON-LD describes. */
export function readJsonLd(scripts: readonly string[]): Metadata {
  const outer = scripts.flatMap((script) => thingsIn([v.safeParse(Script, script).output].flat()));
  const things = outer.flatMap((thing) => [thing, ...thingsIn(thing['@graph'] ?? [])]);
  const works = things.filter(
    (thing) => (thing.headline ?? thing.datePublished) && !/Review$|Comment|Video|Image/.test(String(thing['@type'])),
  );
  const work = works.find(({ headline }) => headline) ?? works[0];
  const names = [work?.author ?? []].flat().flatMap((person) => {
    if (typeof person === 'string') return person;
    return person.name ?? things.find((thing) => thing['@id'] && thing['@id'] === person['@id'])?.name ?? [];
  });
  return { title: work?.headline, author: names.join(', ') || undefined, published: work?.datePublished };
}

function thingsIn(values: readonly unknown[]): Thing[] {
  return values.flatMap((value) => {
    const result = v.safeParse(Thing, value);
    return result.success ? [result.output] : [];
  });
}
