import type { Concept, Cue, Vocabulary } from './concepts.ts';
import { fold } from './fold.ts';

export interface Meaning {
  concept: Concept;
  mood: Cue['mood'];
  /** The term is a stem, and matches whatever ending follows. */
  stem: boolean;
}

/** A node of a trie. Children form a linked list, which is far cheaper to build than a map for each node. */
export interface Branch {
  code: number;
  child: Branch | undefined;
  sibling: Branch | undefined;
  meanings: Meaning[] | undefined;
}

/** The terms of some vocabularies, by the code of their first character. */
export type Lexicon = Map<number, Branch>;

export function buildLexicon(vocabularies: Vocabulary[]): Lexicon {
  const lexicon: Lexicon = new Map();
  for (const vocabulary of vocabularies) {
    let concept: Concept;
    for (concept in vocabulary) {
      const word: Meaning = { concept, mood: 'plain', stem: false };
      for (const term of fold(vocabulary[concept] ?? '').split(', ')) {
        if (term.endsWith('*')) addTerm(lexicon, term.slice(0, -1), { ...word, stem: true });
        else if (term.endsWith('!')) addTerm(lexicon, term.slice(0, -1), { ...word, mood: 'ordered' });
        else addTerm(lexicon, term, word);
      }
    }
  }
  return lexicon;
}

export function childOf(parent: Branch, code: number): Branch | undefined {
  let child = parent.child;
  while (child && child.code !== code) child = child.sibling;
  return child;
}

function addTerm(lexicon: Lexicon, term: string, meaning: Meaning): void {
  let tips: (Branch | undefined)[] = [undefined];
  for (const part of term.split(/[()]/)) {
    if (part === '') continue;
    const grown: (Branch | undefined)[] = [];
    for (const choice of part.split('|')) for (const tip of tips) grown.push(grow(lexicon, tip, choice));
    tips = grown;
  }
  for (const tip of tips) if (tip) (tip.meanings ??= []).push(meaning);
}

/** Adds letters below a branch, or at the root if there is none, and returns the last branch. */
function grow(lexicon: Lexicon, from: Branch | undefined, letters: string): Branch | undefined {
  let parent = from;
  for (let i = 0; i < letters.length; i++) {
    const code = letters.charCodeAt(i);
    let branch = parent ? childOf(parent, code) : lexicon.get(code);
    if (!branch) {
      branch = { code, child: undefined, sibling: parent?.child, meanings: undefined };
      if (parent) parent.child = branch;
      else lexicon.set(code, branch);
    }
    parent = branch;
  }
  return parent;
}
