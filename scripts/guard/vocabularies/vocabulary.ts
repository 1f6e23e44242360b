import type { Concept } from '../../../src/guard/detect/language/concepts.ts';

/**
 * The terms of one language for each concept, separated by commas. Case and accents do not count, and a space also
 * matches a hyphen.
 *
 * - `(a|b|)` is a choice.
 * - A final `*` allows any ending.
 * - A final `!` marks a form that is an order wherever it stands in its clause.
 */
export type Vocabulary = Partial<Record<Concept, string>>;
