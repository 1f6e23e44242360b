import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import * as v from 'valibot';

/** A saved page of WCXB, with its main content. */
export interface SavedPage {
  name: string;
  /** Pages of one site share a template, so they must never be on both sides of a test. */
  site: string;
  type: string;
  truth: string;
  readHtml: () => string;
}

const GroundTruth = v.object({
  url: v.nullish(v.string(), ''),
  _internal: v.optional(v.object({ page_type: v.optional(v.union([v.string(), v.object({ primary: v.string() })])) })),
  ground_truth: v.object({ main_content: v.nullish(v.string(), '') }),
});

/** Reads a folder that holds `html/NAME.html.gz` and `ground-truth/NAME.json`. */
export function readCorpus(folder: string): SavedPage[] {
  const names = readdirSync(join(folder, 'html')).map((file) => basename(file, '.html.gz'));
  return names.toSorted().flatMap((name) => readSavedPage(folder, name) ?? []);
}

function readSavedPage(folder: string, name: string): SavedPage | undefined {
  const json = readFileSync(join(folder, 'ground-truth', `${name}.json`), 'utf8');
  const { url, _internal: notes, ground_truth: truth } = v.parse(GroundTruth, JSON.parse(json));
  if (!truth.main_content) return undefined;
  const type = (typeof notes?.page_type === 'object' ? notes.page_type.primary : notes?.page_type) ?? 'article';
  return {
    name,
    site: siteOf(url) ?? name,
    type: type === 'category' ? 'collection' : type,
    truth: truth.main_content,
    readHtml: () => gunzipSync(readFileSync(join(folder, 'html', `${name}.html.gz`))).toString(),
  };
}

/** The name that a domain was registered under: "example" for both docs.example.org and example.co.uk. */
function siteOf(url: string): string | undefined {
  const host = URL.parse(url)?.hostname;
  return host
    ?.replace(/(?:\.(?:com?|org|net|gov|edu|ac)(?=\.\w\w$))?\.[^.]+$/, '')
    .split('.')
    .at(-1);
}
