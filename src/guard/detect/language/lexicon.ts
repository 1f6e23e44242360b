// An automaton that knows every term of the vocabularies. scripts/guard/lexicon.ts compiles it, so a page builds nothing.
import { type Concept, CONCEPTS, type Cue } from './concepts.ts';
import { FORMS, type LexiconData, MEANINGS, scriptOf } from './lexicon-format.ts';
import compiled from './lexicon.json' with { type: 'json' };

export interface Meaning {
  concept: Concept;
  mood: Cue['mood'];
  /** The term is a stem, and matches whatever ending follows. */
  stem: boolean;
}

const data: LexiconData = compiled;
const { roots, labels } = data;
const targets = new Uint16Array(Uint8Array.fromBase64(data.targets).buffer);
const decoded = new Map<number, Meaning[]>();

/** The node from which to look for a term that starts with this character. */
export function rootFor(code: number): number {
  return roots[scriptOf(code)] ?? 0;
}

/** The node one character further on, or 0 if no term goes on that way. */
export function after(node: number, code: number): number {
  const slot = node + code;
  return slot < labels.length && labels.charCodeAt(slot) === code ? (targets[slot] ?? 0) : 0;
}

/** What the terms that end at a node mean. */
export function meaningsAt(node: number): readonly Meaning[] | undefined {
  const list = after(node, MEANINGS);
  return list ? decoded.getOrInsertComputed(list, decode) : undefined;
}

function decode(list: number): Meaning[] {
  return (data.meanings[list] ?? []).map((meaning) => {
    const form = FORMS[meaning % FORMS.length];
    const concept = CONCEPTS[Math.floor(meaning / FORMS.length)] ?? 'unrelated';
    return { concept, mood: form === '!' ? 'ordered' : 'plain', stem: form === '*' };
  });
}
