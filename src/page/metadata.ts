import { sourceAddress } from '../clip/address.ts';
import { lettersOf, shortText } from '../clip/inspect.ts';
import type { Metadata } from '../clip/reading.ts';
import { findAll, type TreeElement } from '../clip/tree.ts';
import { readJsonLd } from './json-ld.ts';
import type { Head } from './snapshot/head.ts';

const MAX_TITLE_LENGTH = 300;
const SEPARATOR = / +(?:[|–—·•»\\/-]|::) +|\s*[｜|]\s*/g;

export function readMetadata({ url, title, meta, jsonLd, author, published }: Head, tree: TreeElement): Metadata {
  const declared = readJsonLd(jsonLd);
  const authors = [
    declared.author,
    meta['author'],
    meta['article:author'],
    meta['citation_author'],
    meta['dc.creator'],
    author,
  ];
  const dates = [
    declared.published,
    meta['article:published_time'],
    meta['datepublished'],
    meta['citation_publication_date'],
    meta['citation_date'],
    meta['dc.date'],
    meta['date'],
    published,
  ];
  const site = [meta['og:site_name'], ...(URL.parse(url)?.hostname.split('.').slice(0, -1) ?? [])];
  return {
    title: chooseTitle(
      [meta['og:title'], declared.title, title].flatMap((candidate) => candidate?.trim() || []),
      title,
      site,
      tree,
    ),
    url: sourceAddress(url),
    author: authors.map((name) => name?.trim().replace(/^by\s+/i, '')).find((name) => name && !/^https?:/.test(name)),
    published: dates.map(calendarDate).find(Boolean),
  };
}

/** A heading that the declared titles agree with is the title as the reader sees it, without the site's name. */
function chooseTitle(
  declared: string[],
  tabTitle: string,
  site: (string | undefined)[],
  tree: TreeElement,
): string | undefined {
  const siteNames = new Set(site.map((name) => lettersOf(name ?? '')));
  const headingsOf = (tagName: string): string[] =>
    findAll(tree, (node) => node.tagName === tagName)
      .slice(0, 20)
      .flatMap((heading) => shortText(heading, MAX_TITLE_LENGTH)?.replace(/\s*[¶#]$/, '') || [])
      .filter((heading) => lettersOf(heading) && !siteNames.has(lettersOf(heading)));
  const parts = new Set(declared.flatMap((title) => [title, ...title.split(SEPARATOR)]).map(lettersOf));
  const isDeclared = (heading: string): boolean =>
    parts.has(lettersOf(heading)) ||
    declared.some((title) => heading.length * 2 >= title.length && lettersOf(title).includes(lettersOf(heading)));
  const main = headingsOf('h1');
  const agreed = [...main, ...headingsOf('h2')].filter(isDeclared).toSorted((a, b) => b.length - a.length)[0];
  // A single-page app leaves its tags as they were for the first page, but keeps the tab's title up to date.
  const current = declared.find((title) => lettersOf(tabTitle).includes(lettersOf(title).slice(0, 20)));
  const fallback = (current ?? declared[0])?.slice(0, MAX_TITLE_LENGTH);
  return (
    agreed ?? (main.length === 1 ? main[0] : undefined) ?? (fallback && withoutSiteName(fallback, siteNames)) ?? main[0]
  );
}

function withoutSiteName(title: string, siteNames: ReadonlySet<string>): string {
  const last = [...title.matchAll(SEPARATOR)].at(-1);
  if (!last?.index) return title;
  const isSite = last[0].includes('|') || siteNames.has(lettersOf(title.slice(last.index)));
  return isSite ? title.slice(0, last.index) : title;
}

/** The day as the page states it. Going through a time zone would make the copy depend on the machine. */
function calendarDate(stated: string | undefined): string | undefined {
  const numeric = /^\s*(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)/.exec(stated ?? '');
  if (numeric)
    return numeric
      .slice(1)
      .map((part) => part.padStart(2, '0'))
      .join('-');
  const spelled = /[a-z]{3,9}\.? \d\d?,? \d{4}|\d\d? [a-z]{3,9},? \d{4}/i.exec(stated ?? '')?.[0];
  const time = Date.parse(`${spelled} UTC`);
  return Number.isNaN(time) ? undefined : new Date(time).toISOString().slice(0, 10);
}
