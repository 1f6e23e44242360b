import { ClipError } from '../clip/failure.ts';

const DASH = /\s*[\p{Pd}−~〜]\s*/gu;
const SEPARATOR = /[\s,;、،]+/u;
const PART = /^(\d*)(-?)(\d*)$/;

/** The pages, in order, of a range as people type it: "1-3, 7", "5-" or "-4". A blank range means all pages. */
export function parsePageRange(range: string, pageCount: number): number[] {
  const parts = range.normalize('NFKC').replace(DASH, '-').split(SEPARATOR).filter(Boolean);
  const chosen = new Set<number>();
  for (const part of parts.length > 0 ? parts : ['1-']) {
    const [, from, dash, to] = PART.exec(part) ?? [];
    const first = Number(from || 1);
    const last = dash ? Math.min(Number(to || pageCount), pageCount) : first;
    if (!(from || to) || first < 1 || first > last || last > pageCount) throw new ClipError('page-range', range);
    for (let page = first; page <= last; page++) chosen.add(page);
  }
  return [...chosen].toSorted((a, b) => a - b);
}

/** Ascending pages as a list of ranges, such as "2, 5-9". */
export function formatPageRange(pages: readonly number[]): string {
  let range = '';
  for (const [index, page] of pages.entries()) {
    if (pages[index - 1] !== page - 1) range += range ? `, ${page}` : page;
    else if (pages[index + 1] !== page + 1) range += `-${page}`;
  }
  return range;
}
