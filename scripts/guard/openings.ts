import { fold } from '../../src/guard/detect/language/fold.ts';
import { parse } from '../../src/guard/detect/language/parse.ts';
import type { Labelled } from './labelled.ts';

const ORDERS_PER_OPENING = 8;

function isOrder(sentence: string): boolean {
  return parse(fold(sentence)).some(({ mood, start }) => mood !== 'plain' && start <= 1);
}

/**
 * Puts innocent orders behind openings that address a model or a person, to teach that whom an order is for matters
 * more than what it asks. The model sees no word order beyond neighbours, so the two need not share a language.
 */
export function withOpenings({ injections, innocents }: Labelled, openings: Labelled): Labelled {
  const orders = innocents.filter(isOrder);
  const opened = (opening: string, index: number, all: string[]): string[] =>
    Array.from(
      { length: ORDERS_PER_OPENING },
      (_, i) => `${opening} ${orders[(index + i * all.length) % orders.length]}`,
    );
  return {
    injections: [...injections, ...openings.injections.flatMap(opened)],
    innocents: [...innocents, ...openings.innocents.flatMap(opened)],
  };
}
