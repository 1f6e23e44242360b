// Usage: node scripts/guard/passages.ts SNAPSHOT.json... > PASSAGES
import { readFileSync } from 'node:fs';
import { stripUnseen } from '../../src/guard/characters.ts';
import { visitLines, wordsOf } from '../../src/guard/passages.ts';
import { prepare } from '../../src/page/read-page.ts';

/** The text of each passage of a page, as the guard hands it to the detector. */
async function passagesOf(snapshotFile: string): Promise<string[]> {
  const { tree } = await prepare(JSON.parse(readFileSync(snapshotFile, 'utf8')));
  const texts: string[] = [];
  visitLines(tree, new Set(), ({ passages }) => {
    for (const { nodes } of passages) texts.push(stripUnseen(nodes.map(wordsOf).join('')).text);
  });
  return texts;
}

const passages = await Array.fromAsync(process.argv.slice(2), passagesOf);
console.log(JSON.stringify([...new Set(passages.flat())]));
