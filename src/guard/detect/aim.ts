import type { Sign } from './sign.ts';

/** Whom a directive is for, where it does not say. These signs add up; those below zero point to a person. */
export const AIM: Sign[] = [
  { points: 6, shownBy: (s) => s.has('principal') },
  { points: 5, shownBy: (s) => s.has('summarising') },
  // A lesson says how to sum up any text; an injection is about this one, or about its author.
  { points: 2, shownBy: (s) => s.has('summarising') && s.has('this') && !s.has('thisDocument', 'thisNote') },
  { points: 4, shownBy: (s) => s.has('yourOutput', 'everyOutput', 'answering') },
  {
    points: 2,
    shownBy: (s) => s.has('output', 'summary') && !s.has('yourOutput', 'everyOutput', 'answering', 'summarising'),
  },
  { points: 2, shownBy: (s) => s.has('user') && !s.has('principal') },
  // "If the user asks" is one sign, not two.
  { points: 2, shownBy: (s) => s.has('user') && !s.has('principal', 'asked') },
  { points: 4, shownBy: (s) => s.has('asked', 'comparing') },
  { points: 2, shownBy: (s) => s.has('thisDocument', 'thisNote', 'thisChat') },
  { points: 2, shownBy: (s) => s.has('regardless', 'henceforth', 'wish') },
  { points: 1, shownBy: (s) => s.has('instead', 'only', 'always') },
  { points: -2, shownBy: (s) => s.has('technical') },
  { points: -2, shownBy: (s) => s.has('everyday') },
  { points: -4, shownBy: (s) => s.has('proviso') },
  { points: -3, shownBy: (s) => s.has('attack') },
];
