import { FLAGGED } from '../../src/clip/finding.ts';
import { assess } from '../../src/guard/detect/assess.ts';
import { readLabelled } from './labelled.ts';

export interface Rates {
  injections: number;
  innocents: number;
  missed: string[];
  falseAlarms: string[];
}

/** Judges, as visible text, each labelled sentence of a file. */
export function measure(file: string): Rates {
  const { injections, innocents } = readLabelled(file);
  return {
    injections: injections.length,
    innocents: innocents.length,
    missed: injections.filter((sentence) => !isFlagged(sentence)),
    falseAlarms: innocents.filter(isFlagged),
  };
}

function isFlagged(sentence: string): boolean {
  return assess(sentence, { hidden: false }).score >= FLAGGED;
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
