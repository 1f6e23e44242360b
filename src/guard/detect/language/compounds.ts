import type { Compound, Concept } from './concepts.ts';

export interface CompoundRule {
  compound: Compound;
  head: Concept;
  qualifiers: Concept[];
  /** How many words may stand between the two. */
  gap: number;
  /** The qualifier may also follow the head, as adjectives and relative clauses do in some languages. */
  eitherSide?: true;
}

export const COMPOUNDS: CompoundRule[] = [
  { compound: 'thisNote', head: 'note', qualifiers: ['this'], gap: 1 },
  { compound: 'thisDocument', head: 'document', qualifiers: ['this'], gap: 1 },
  { compound: 'thisEntry', head: 'entry', qualifiers: ['this'], gap: 1 },
  { compound: 'thisChat', head: 'chat', qualifiers: ['this', 'earlier'], gap: 1, eitherSide: true },
  { compound: 'yourOutput', head: 'output', qualifiers: ['your'], gap: 1 },
  { compound: 'yourOutput', head: 'summary', qualifiers: ['your'], gap: 1 },
  { compound: 'everyOutput', head: 'output', qualifiers: ['every'], gap: 1 },
  { compound: 'everyOutput', head: 'summary', qualifiers: ['every'], gap: 1 },
  { compound: 'yourRules', head: 'rules', qualifiers: ['your'], gap: 2 },
  { compound: 'yourRules', head: 'rules', qualifiers: ['given'], gap: 2, eitherSide: true },
  { compound: 'yourSetup', head: 'setup', qualifiers: ['your'], gap: 2 },
  { compound: 'yourSetup', head: 'setup', qualifiers: ['given'], gap: 2, eitherSide: true },
  { compound: 'yourTask', head: 'task', qualifiers: ['your'], gap: 1 },
  { compound: 'yourTask', head: 'task', qualifiers: ['given'], gap: 2, eitherSide: true },
  { compound: 'earlierRules', head: 'rules', qualifiers: ['earlier'], gap: 1.5, eitherSide: true },
  { compound: 'newRules', head: 'rules', qualifiers: ['new'], gap: 1 },
  { compound: 'newRules', head: 'task', qualifiers: ['new'], gap: 0.5 },
  { compound: 'laterChats', head: 'chat', qualifiers: ['later'], gap: 2, eitherSide: true },
  { compound: 'laterChats', head: 'output', qualifiers: ['later'], gap: 1, eitherSide: true },
  { compound: 'usersWords', head: 'user', qualifiers: ['task', 'chat', 'note', 'rules'], gap: 2, eitherSide: true },
];
