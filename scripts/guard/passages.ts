// Usage: node scripts/guard/passages.ts SNAPSHOT.json... > PASSAGES
import { readFileSync } from 'node:fs';
import { stripUnseen } from '../../src/guard/characters.ts';
import { linesOf, wordsOf } from '../../src/guard/passages.ts';
import { prepare } from '../../src/page/read-page.ts';

/** The text of each passage of a page, as the guard hands it to the detector. */
function passagesOf(snapshotFile: string): string[] {
  const { tree } = prepare(JSON.parse(readFileSync(snapshotFile, 'utf8')));
  return linesOf(tree, new Set())
    .flatMap(({ passages }) => passages)
    .map(({ nodes }) => stripUnseen(nodes.map(wordsOf).join('')).text);
}

console.log(JSON.stringify([...new Set(process.argv.slice(2).flatMap(passagesOf))]));
