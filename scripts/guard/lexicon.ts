// Usage: node scripts/guard/lexicon.ts, after any change to the vocabularies or the list of concepts.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONCEPTS } from '../../src/guard/detect/language/concepts.ts';
import { fold } from '../../src/guard/detect/language/fold.ts';
import { FORMS, type LexiconData, MEANINGS } from '../../src/guard/detect/language/lexicon-format.ts';
import { place } from './place.ts';
import { chinese } from './vocabularies/chinese.ts';
import { english } from './vocabularies/english.ts';
import { french } from './vocabularies/french.ts';
import { german } from './vocabularies/german.ts';
import { japanese } from './vocabularies/japanese.ts';
import { russian } from './vocabularies/russian.ts';
import { spanish } from './vocabularies/spanish.ts';
import type { Vocabulary } from './vocabularies/vocabulary.ts';

/** In the order of `scriptOf`. */
export const SCRIPTS: Vocabulary[][] = [[english, spanish, german, french], [russian], [chinese, japanese]];

interface Trie {
  children: Map<number, Trie>;
  meanings: number[];
}

/** A node's edges: a character and the index of a node, or `MEANINGS` and the index of a list. */
type Edges = [label: number, target: number][];

/** Compiles the vocabularies to the smallest automaton that knows their terms. */
export function compileLexicon(): LexiconData {
  const nodes = new Distinct<Edges>();
  // The first list stays empty, because a target of 0 means that there is no edge.
  const lists = new Distinct<number[]>();
  lists.indexOf([]);
  const merge = ({ children, meanings }: Trie): number => {
    const edges: Edges = Array.from(children, ([code, child]) => [code, merge(child)]);
    if (meanings.length > 0) edges.push([MEANINGS, lists.indexOf(meanings)]);
    return nodes.indexOf(edges.toSorted(([a], [b]) => a - b));
  };
  const roots = SCRIPTS.map(trieOf).map(merge);
  return { ...layOut(nodes.values, roots), meanings: lists.values };
}

function trieOf(vocabularies: Vocabulary[]): Trie {
  const emptyTrie = (): Trie => ({ children: new Map(), meanings: [] });
  const root = emptyTrie();
  for (const vocabulary of vocabularies) {
    for (const [name, terms] of Object.entries(vocabulary)) {
      const concept = CONCEPTS.findIndex((known) => known === name);
      for (const term of fold(terms).split(', ').flatMap(spellOut)) {
        const letters = term.replace(/[*!]$/, '');
        let node = root;
        for (const letter of letters) node = node.children.getOrInsertComputed(letter.charCodeAt(0), emptyTrie);
        node.meanings.push(concept * FORMS.length + FORMS.indexOf(term.slice(letters.length)));
      }
    }
  }
  return root;
}

/** Every term that the choices in one allow. */
function spellOut(term: string): string[] {
  const [, start, choices, rest] = /^(.*?)\((.*?)\)(.*)$/.exec(term) ?? [];
  return choices?.split('|').flatMap((choice) => spellOut(`${start}${choice}${rest}`)) ?? [term];
}

function layOut(nodes: Edges[], roots: number[]): Omit<LexiconData, 'meanings'> {
  const numbers = place(
    nodes.map((edges) => edges.map(([label]) => label)),
    (label, node) => node + label,
  );
  const labels: string[] = [];
  const targets: number[] = [];
  for (const [index, edges] of nodes.entries()) {
    for (const [label, target] of edges) {
      const slot = (numbers[index] ?? 0) + label;
      labels[slot] = String.fromCharCode(label);
      targets[slot] = label === MEANINGS ? target : (numbers[target] ?? 0);
    }
  }
  return {
    roots: roots.map((root) => numbers[root] ?? 0),
    labels: Array.from(labels, (label) => label ?? ' ').join(''),
    targets: new Uint8Array(Uint16Array.from(targets).buffer).toBase64(),
  };
}

/** Numbers values in the order in which they come, giving equal values one number. */
class Distinct<Value> {
  readonly values: Value[] = [];
  readonly #indices = new Map<string, number>();

  indexOf(value: Value): number {
    return this.#indices.getOrInsertComputed(JSON.stringify(value), () => this.values.push(value) - 1);
  }
}

if (import.meta.main) {
  const file = join(import.meta.dirname, '../../src/guard/detect/language/lexicon.json');
  writeFileSync(file, `${JSON.stringify(compileLexicon())}\n`);
}
