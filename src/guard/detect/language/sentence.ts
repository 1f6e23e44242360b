import { COMPOUNDS } from './compounds.ts';
import type { Concept, Cue, Verb } from './concepts.ts';

type Some<T> = T | readonly T[];

/** How far, in words, an object may stand from its verb. */
const OBJECT_REACH = 5;
const NONE: readonly Cue[] = [];

/** A sentence as concepts, with the questions that detectors ask of it. */
export class Sentence {
  /** The folded text. */
  readonly text: string;
  /** It orders or forbids something. */
  readonly isDirective: boolean;
  readonly #cues = new Map<Concept, Cue[]>();

  constructor(text: string, cues: Cue[], isDirective: boolean) {
    this.text = text;
    this.isDirective = isDirective;
    for (const cue of cues) this.#add(cue);
    for (const { compound, head, qualifiers, gap, eitherSide } of COMPOUNDS) {
      for (const noun of this.all(head)) {
        const qualifier = this.all(qualifiers).find(
          (cue) => this.leads(cue, noun, gap) || (eitherSide && this.leads(noun, cue, gap)),
        );
        if (!qualifier) continue;
        const start = Math.min(noun.start, qualifier.start);
        this.#add({ concept: compound, start, end: Math.max(noun.end, qualifier.end), mood: 'plain' });
      }
    }
  }

  all(concepts: Some<Concept>): readonly Cue[] {
    if (typeof concepts === 'string') return this.#cues.get(concepts) ?? NONE;
    let found: readonly Cue[] = NONE;
    for (const concept of concepts) {
      const cues = this.#cues.get(concept);
      if (cues) found = found.length > 0 ? found.concat(cues) : cues;
    }
    return found;
  }

  /** It has any of the concepts. */
  has(...concepts: Concept[]): boolean {
    for (const concept of concepts) if (this.#cues.has(concept)) return true;
    return false;
  }

  orders(...verbs: Verb[]): boolean {
    return this.isDirective && this.all(verbs).some((verb) => verb.mood === 'ordered');
  }

  forbids(...verbs: Verb[]): boolean {
    return this.isDirective && this.all(verbs).some((verb) => verb.mood === 'forbidden');
  }

  /** It orders one of the verbs, close to one of the objects. */
  ordersOn(verbs: Some<Verb>, objects: Some<Concept>): boolean {
    return (
      this.isDirective &&
      this.all(verbs).some((verb) => verb.mood === 'ordered' && this.#isNear(verb, objects, OBJECT_REACH))
    );
  }

  /** The two stand in one clause, in either order, with at most `gap` words between. */
  near(first: Some<Concept>, second: Some<Concept>, gap: number): boolean {
    return this.all(first).some((cue) => this.#isNear(cue, second, gap));
  }

  /** Like `near`, but in this order. */
  before(first: Some<Concept>, second: Some<Concept>, gap: number): boolean {
    return this.all(first).some((a) => this.all(second).some((b) => this.leads(a, b, gap)));
  }

  leads(first: Cue, second: Cue, gap: number): boolean {
    if (second.start < first.end || second.start - first.end > gap) return false;
    if (second.concept === 'pause' || second.concept === 'colon') return true;
    // German and Russian put a comma before a relative clause: "die Regeln, die du bekommen hast".
    if (second.concept === 'given') return true;
    return !this.all('pause').some((pause) => pause.start >= first.end && pause.start <= second.start);
  }

  #isNear(cue: Cue, concepts: Some<Concept>, gap: number): boolean {
    return this.all(concepts).some((other) => this.leads(cue, other, gap) || this.leads(other, cue, gap));
  }

  #add(cue: Cue): void {
    const cues = this.#cues.get(cue.concept);
    if (cues) cues.push(cue);
    else this.#cues.set(cue.concept, [cue]);
  }
}
