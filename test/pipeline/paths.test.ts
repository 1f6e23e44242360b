import { expect, test } from 'vitest';
import { mirroredStems, PathClaims } from '../../src/pipeline/batch/paths.ts';

test('a file keeps its extension only where another would take its name', () => {
  expect([...mirroredStems(['a.pdf', 'A.docx', 'sub/a.pdf', 'v1.2/b.txt']).values()]).toEqual([
    'a.pdf',
    'A.docx',
    'sub/a',
    'v1.2/b',
  ]);
});

test('no path is given out twice, whatever its case', () => {
  const claims = new PathClaims();
  expect(['a.md', 'A.md', 'a.md', 'pith-report.json'].map((path) => claims.claim(path))).toEqual([
    'a.md',
    'A (2).md',
    'a (3).md',
    'pith-report (2).json',
  ]);
});
