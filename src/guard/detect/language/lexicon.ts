import type { Concept, Cue, Vocabulary } from './concepts.ts';
import { fold } from './fold.ts';

export interface Meaning {
  concept: Concept;
  mood: Cue['mood'];
  /** The term is a stem, and matches whatever ending follows. */
  stem: boolean;
}

/** A term, and how much of it the path to a node has spelt. */
interface Remainder {
  term: string;
  index: number;
  concept: Concept;
}

/** Moves a to z to the front, so that most nodes keep their children in a short array, which is quicker than a map. */
function slotOf(code: number): number {
  return code ^ 0x60;
}

/**
 * A node in a trie of terms. Written out, the choices in the terms would make tens of thousands of nodes, of which a page
 * visits few; so a node sorts its terms among its children only when it is first reached.
 */
export class Lexicon {
  /** What the terms that end here mean. */
  meanings: Meaning[] | undefined;
  readonly #children: (Lexicon | undefined)[] = [];
  #unsorted: Remainder[] | undefined;

  static of(...vocabularies: Vocabulary[]): Lexicon {
    const root = new Lexicon();
    for (const vocabulary of vocabularies) {
      let concept: Concept;
      for (concept in vocabulary) {
        for (const term of fold(vocabulary[concept] ?? '').split(', ')) root.#place({ term, index: 0, concept });
      }
    }
    return root;
  }

  /** The node one character further on, if any term goes on that way. */
  after(code: number): Lexicon | undefined {
    const child = this.#children[slotOf(code)];
    if (child && child.#unsorted) {
      for (const remainder of child.#unsorted) child.#place(remainder);
      child.#unsorted = undefined;
    }
    return child;
  }

  #place(remainder: Remainder): void {
    const { term, index, concept } = remainder;
    const next = term.charAt(index);
    if (next === '' || next === '*' || next === '!') {
      const meaning: Meaning = { concept, mood: next === '!' ? 'ordered' : 'plain', stem: next === '*' };
      (this.meanings ??= []).push(meaning);
    } else if (next === '(') {
      const close = term.indexOf(')', index);
      for (const choice of term.slice(index + 1, close).split('|')) {
        this.#place({ term: choice + term.slice(close + 1), index: 0, concept });
      }
    } else {
      const child = (this.#children[slotOf(term.charCodeAt(remainder.index++))] ??= new Lexicon());
      (child.#unsorted ??= []).push(remainder);
    }
  }
}
