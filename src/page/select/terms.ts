import type { TreeElement } from '../../clip/tree.ts';
import { glossed } from './glossary.ts';
import type { Part } from './outline.ts';

/** How much each term speaks for main content, in hundredths of a unit of log odds. */
export type Lexicon = ReadonlyMap<string, number>;

/** A lexicon as it is stored. Two lists load several times faster than an object with so many keys. */
export interface LexiconData {
  terms: string[];
  weights: number[];
}

const NAME = /[A-Z]?[a-z]{2,}|[A-Z]{2,}(?![a-z])/g;
/** Such as "/tag" or "/product", which tells what kind of page a link leads to. */
const FIRST_FOLDER = /^https?:\/\/[^/]+(\/[a-z]+)[/?]/;
const WORD = /\p{L}+|\d+|[^\s\p{L}\d]/gu;
const MAX_WORDS = 16;
/** How many elements inside a block lend it their names. */
const MAX_INNER_ELEMENTS = 3;

/** The terms in each part's tags, classes, ids and roles. Each value of an attribute is split only once. */
export function namesOf(parts: readonly Part[]): string[][] {
  const known = new Map<string, string[]>();
  return parts.map(({ elements, children }) => {
    const names = new Set<string>();
    for (const node of elements) addNames(node, names, known);
    if (children.length === 0) for (const node of firstInside(elements[0])) addNames(node, names, known);
    return [...names];
  });
}

function addNames({ tagName, properties }: TreeElement, names: Set<string>, known: Map<string, string[]>): void {
  const { className, anchor, role, itemprop, href } = properties;
  names.add(`<${tagName}`);
  const section = href && FIRST_FOLDER.exec(href)?.[1];
  if (section) names.add(section);
  // The classes of the body describe the whole page, and so tell none of its parts from another.
  if (tagName === 'body' || tagName === 'html') return;
  for (const value of [className, anchor, role, itemprop]) {
    if (value) for (const name of known.getOrInsertComputed(value, splitNames)) names.add(name);
  }
}

function splitNames(value: string): string[] {
  return value.match(NAME)?.map((name) => name.toLowerCase()) ?? [];
}

function firstInside(node: TreeElement, found: TreeElement[] = []): TreeElement[] {
  for (const child of node.children) {
    if (found.length === MAX_INNER_ELEMENTS) break;
    if (child.type !== 'element') continue;
    found.push(child);
    firstInside(child, found);
  }
  return found;
}

/** The first words and marks of a text, with every number reduced to its length. */
export function wordsOf(opening: string): string[] {
  const words = glossed(opening).toLowerCase().match(WORD)?.slice(0, MAX_WORDS) ?? [];
  return words.map((word) => (word >= '0' && word < ':' ? '0'.repeat(Math.min(word.length, 5)) : word));
}

export function lexiconOf({ terms, weights }: LexiconData): Lexicon {
  const lexicon = new Map<string, number>();
  terms.forEach((term, index) => lexicon.set(term, weights[index] ?? 0));
  return lexicon;
}

/** The log odds that a lexicon gives a bag of terms. A long bag says more than a short one, but not in proportion. */
export function weigh(terms: readonly string[], lexicon: Lexicon): number {
  let sum = 0;
  for (const term of terms) sum += lexicon.get(term) ?? 0;
  return sum / 100 / Math.sqrt(terms.length || 1);
}
