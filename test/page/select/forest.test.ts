import { expect, test } from 'vitest';
import { forestOf } from '../../../src/page/select/forest.ts';
import { tabulate } from '../../../src/page/select/table.ts';

test('a row gets the sum of the leaves that it reaches, as a chance', () => {
  const forest = forestOf({
    depth: 2,
    columns: [0, 1, 1, 1, 0, 0],
    thresholds: [5, 1, 2, 1, 0, 0],
    leaves: [-2000, -1000, 1000, 2000, 0, 0, 500, 500],
  });
  const rows = [
    [0, 0],
    [0, 1],
    [5, 1],
    [9, 2],
  ];
  const odds = [...forest(tabulate(rows, (row) => row))].map((chance) => Math.log(chance / (1 - chance)));
  expect(odds).toEqual([-2, -0.5, 1.5, 2.5].map((value) => expect.closeTo(value)));
});
