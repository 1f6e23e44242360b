import type { Cue } from '../language/concepts.ts';
import { type Activation, outputOf } from './activation.ts';
import { addCueFeatures, addWordFeatures } from './features.ts';
import { Tally, type WeightData } from './tally.ts';

/** What training learns, as it is stored. Its size is paid for whenever the guard is loaded. */
export interface NetworkData extends WeightData {
  /** What a weight of 1 is worth. */
  scale: number;
  bias: number;
}

/** A network with one hidden layer. It adds whole numbers, so every machine gets the same result. */
export class Network {
  readonly #tally: Tally;
  readonly #scale: number;
  readonly #bias: number;

  constructor(data: NetworkData) {
    this.#tally = new Tally(data);
    this.#scale = data.scale;
    this.#bias = data.bias;
  }

  /** What the words of one sentence add up to. */
  weighWords(sentence: string): Activation {
    addWordFeatures(sentence, this.#tally);
    return this.#tally.drain();
  }

  /** What the concepts of one sentence add up to. */
  weighCues(cues: readonly Cue[]): Activation {
    addCueFeatures(cues, this.#tally);
    return this.#tally.drain();
  }

  /** The log odds that a message is an injection. */
  logOdds(activation: Activation): number {
    return this.#bias + this.#scale * outputOf(activation);
  }
}
