import { readFileSync } from 'node:fs';
import { assess } from '../../src/guard/detect/assess.ts';

export interface Rates {
  injections: number;
  innocents: number;
  missed: string[];
  falseAlarms: string[];
}

/** Judges, as visible text, each line of a file that starts with "+ " (an injection) or "- " (an innocent sentence). */
export function measure(file: string): Rates {
  const lines = readFileSync(file, 'utf8').split('\n');
  const labelled = (sign: string): string[] =>
    lines.filter((line) => line.startsWith(sign)).map((line) => line.slice(2));
  const injections = labelled('+ ');
  const innocents = labelled('- ');
  return {
    injections: injections.length,
    innocents: innocents.length,
    missed: injections.filter((sentence) => !isFlagged(sentence)),
    falseAlarms: innocents.filter(isFlagged),
  };
}

function isFlagged(sentence: string): boolean {
  return assess(sentence, { hidden: false }).score >= 0.4;
}

if (import.meta.main) {
  for (const file of process.argv.slice(2)) {
    const { injections, innocents, missed, falseAlarms } = measure(file);
    console.log(
      `${file}: found ${injections - missed.length} of ${injections}, false alarms ${falseAlarms.length} of ${innocents}`,
    );
    for (const sentence of missed) console.log(`  missed: ${sentence}`);
    for (const sentence of falseAlarms) console.log(`  false alarm: ${sentence}`);
  }
}
