import { PER_FURTHER_SENTENCE } from '../../src/guard/detect/messages.ts';
import { outputOf, UNITS } from '../../src/guard/detect/model/activation.ts';
import type { NetworkData } from '../../src/guard/detect/model/network.ts';
import type { Example, Examples } from './examples.ts';
import { LEAST_WEIGHT, MOST_WEIGHT, pack } from './pack.ts';

/** Chosen by recall at a fixed rate of false alarms, on rounds and pages that were left out of training. */
export const SETTINGS = {
  steps: 400_000,
  rate: 0.012,
  decay: 0.0005,
  /** The share of features that a step hides, which stands in for the words that the model will not know. */
  dropout: 0.25,
  /** The share of steps that show only words, as the detector's first glance does. */
  wordsAlone: 0.15,
  /** Concepts hold across phrasings and languages, so they learn this much faster than words. */
  conceptRate: 6,
  /** How many of the real pages' most suspect messages are drawn as often as all the others. */
  hardest: 2500,
  seed: 1,
};

const STEPS_PER_DECAY = 1000;
const MININGS = 5;

/** Park and Miller's generator, so that the same data always gives the same model. */
function randomFrom(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
}

/** Fits the network by stochastic gradient descent on the logistic loss. */
export function fit(examples: Examples, settings = SETTINGS): NetworkData {
  const { features, words, concepts, injections, lookAlikes, ordinary } = examples;
  const { steps, dropout } = settings;
  const random = randomFrom(settings.seed);
  const weights = Float32Array.from({ length: features.length * UNITS }, () => (random() - 0.5) / 40);
  const rates = features.map((feature) => (concepts.has(feature) ? settings.conceptRate : 1));
  const isWord = features.map((feature) => words.has(feature));
  const activation = new Float64Array(UNITS);
  let bias = -3;

  const logOdds = (example: Example, gain: number): number => {
    activation.fill(0);
    for (const sentence of example) {
      for (const index of sentence) {
        for (let unit = 0; unit < UNITS; unit++) {
          activation[unit] = (activation[unit] ?? 0) + (weights[index * UNITS + unit] ?? 0);
        }
      }
    }
    return bias + gain * outputOf(activation) + PER_FURTHER_SENTENCE * (example.length - 1);
  };

  const learn = (example: Example, label: number, rate: number): void => {
    const seesCues = random() >= settings.wordsAlone;
    const kept = example.map((sentence) =>
      sentence.filter((index) => (seesCues || isWord[index]) && random() >= dropout),
    );
    const change = rate * (label - 1 / (1 + Math.exp(-logOdds(kept, 1 / (1 - dropout)))));
    bias += change;
    for (let unit = 0; unit < UNITS; unit++) {
      if ((activation[unit] ?? 0) <= 0) continue;
      const signed = unit % 2 === 0 ? change : -change;
      for (const sentence of kept) {
        for (const index of sentence) {
          weights[index * UNITS + unit] = (weights[index * UNITS + unit] ?? 0) + signed * (rates[index] ?? 1);
        }
      }
    }
  };

  const mine = (): Example[] =>
    ordinary
      .map((example) => ({ example, odds: logOdds(example, 1) }))
      .toSorted((a, b) => b.odds - a.odds)
      .slice(0, settings.hardest)
      .map(({ example }) => example);

  let hardest = ordinary;
  for (let step = 0; step < steps; step++) {
    const rate = settings.rate * (1 - step / steps);
    const pool = [injections, lookAlikes, hardest, ordinary][step % 4] ?? [];
    learn(pool[Math.floor(random() * pool.length)] ?? [], pool === injections ? 1 : 0, rate);
    if (step % (steps / MININGS) === steps / MININGS / 2) hardest = mine();
    if (step % STEPS_PER_DECAY === 0) {
      const kept = 1 - rate * settings.decay * STEPS_PER_DECAY;
      for (let i = 0; i < weights.length; i++) weights[i] = (weights[i] ?? 0) * kept;
    }
  }
  const scale = weights.reduce((most, weight) => Math.max(most, weight / MOST_WEIGHT, weight / LEAST_WEIGHT), 0);
  return pack({ features, weights: Int8Array.from(weights, (weight) => Math.round(weight / scale)), scale, bias });
}
