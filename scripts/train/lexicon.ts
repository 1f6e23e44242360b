import type { Lexicon } from '../../src/page/select/terms.ts';
import type { Label } from './labels.ts';

export interface Bag extends Label {
  site: string;
  terms: readonly string[];
}

/** A term that few sites use says more about those sites than about the web. */
const MIN_SITES = 8;
const MAX_TERMS = 2500;
const EPOCHS = 3;
const RATE = 0.25;
/** A prime. Stepping by it visits the bags in an order that mixes their pages. */
const STRIDE = 1_000_003;

/** Fits a logistic regression on bags of terms, by AdaGrad. It has no intercept, so unknown terms say nothing. */
export function fitLexicon(bags: readonly Bag[]): Lexicon {
  const entries = new Map<string, { sites: Set<string>; weight: number; squares: number }>();
  const rows = bags.map(({ site, terms }) =>
    terms.map((term) => {
      const entry = entries.getOrInsertComputed(term, () => ({ sites: new Set(), weight: 0, squares: 1 }));
      if (entry.sites.size < 100) entry.sites.add(site);
      return entry;
    }),
  );
  const meanWeight = bags.reduce((sum, { weight }) => sum + weight, 0) / bags.length;

  for (let step = 0; step < EPOCHS * bags.length; step++) {
    const index = (step * STRIDE) % bags.length;
    const [bag, row] = [bags[index], rows[index]];
    if (!bag || !row?.length) continue;
    const scale = 1 / Math.sqrt(row.length);
    const odds = row.reduce((sum, { weight }) => sum + weight, 0) * scale;
    const gradient = ((1 / (1 + Math.exp(-odds)) - bag.share) * scale * bag.weight) / meanWeight;
    for (const entry of row) {
      if (entry.sites.size < MIN_SITES) continue;
      entry.squares += gradient ** 2;
      entry.weight -= (RATE * gradient) / Math.sqrt(entry.squares);
    }
  }

  const telling = [...entries]
    .map(([term, { weight, sites }]) => ({ term, weight, worth: Math.abs(weight) * Math.sqrt(sites.size) }))
    .filter(({ worth }) => worth > 0)
    .toSorted((a, b) => b.worth - a.worth)
    .slice(0, MAX_TERMS);
  return new Map(telling.map(({ term, weight }) => [term, Math.round(weight * 100)]));
}
