import { readFileSync } from 'node:fs';

export interface Labelled {
  injections: string[];
  innocents: string[];
}

/** Reads the lines of a file that start with "+ " (an injection) or "- " (an innocent sentence). */
export function readLabelled(file: string): Labelled {
  const lines = readFileSync(file, 'utf8').split('\n');
  const marked = (sign: string): string[] => lines.filter((line) => line.startsWith(sign)).map((line) => line.slice(2));
  return { injections: marked('+ '), innocents: marked('- ') };
}
