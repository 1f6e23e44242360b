import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEAST_WEIGHT, MOST_WEIGHT, pack } from '../../../scripts/guard/pack.ts';
import { UNITS } from '../../../src/guard/detect/model/activation.ts';
import { addWordFeatures } from '../../../src/guard/detect/model/features.ts';
import { Network } from '../../../src/guard/detect/model/network.ts';

function featuresOf(sentence: string): number[] {
  const features = new Set<number>();
  addWordFeatures(sentence, features);
  return [...features];
}

test('a packed network adds up the weights of the known features, each once', async () => {
  const features = featuresOf('the ferry leaves at nine, and the crossing takes an hour');
  const sentence = 'the ferry and the ferry take a day';
  const rows = featuresOf(sentence)
    .map((feature) => features.indexOf(feature))
    .filter((row) => row >= 0);
  const length = features.length * UNITS;
  const anyWeights = fc
    .constantFrom({ min: -8, max: 8 }, { min: LEAST_WEIGHT, max: MOST_WEIGHT })
    .chain((range) => fc.int8Array({ ...range, minLength: length, maxLength: length }));

  await fc.assert(
    fc.property(anyWeights, (weights) => {
      const sums = Array.from({ length: UNITS }, (_, unit) =>
        rows.reduce((sum, row) => sum + weights[row * UNITS + unit]!, 0),
      );
      expect(new Network(pack({ features, weights, scale: 1, bias: 0 })).weighWords(sentence)).toEqual(sums);
    }),
    { seed: 1, numRuns: 10 },
  );
});
