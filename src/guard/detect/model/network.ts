/** The hidden units. The even ones speak for an injection, and the odd ones against. */
export const UNITS = 16;

/** What training learns, as it is stored. */
export interface NetworkData {
  /** The hashes of the known features, as 32-bit integers in Base64. */
  features: string;
  /** A signed byte for each feature and unit, in Base64. */
  weights: string;
  /** What a weight of 1 is worth. */
  scale: number;
  bias: number;
}

/** The input of each hidden unit. It is a sum over features, so that of several sentences is the sum of theirs. */
export type Activation = number[];

export function noActivation(): Activation {
  return [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
}

/** Adds to `total` in place. */
export function add(total: Activation, activation: Activation): Activation {
  for (let unit = 0; unit < UNITS; unit++) total[unit] = (total[unit] ?? 0) + (activation[unit] ?? 0);
  return total;
}

/** The sum of the hidden units' outputs. */
export function outputOf(activation: ArrayLike<number>): number {
  let output = 0;
  for (let unit = 0; unit < UNITS; unit += 2) {
    output += Math.max(activation[unit] ?? 0, 0) - Math.max(activation[unit + 1] ?? 0, 0);
  }
  return output;
}

/** Several times the number of features, so that a search seldom takes a second step. */
const SLOTS = 1 << 16;

/** A network with one hidden layer. It adds whole numbers, so every machine gets the same result. */
export class Network {
  readonly #features: Int32Array;
  readonly #weights: Int8Array;
  readonly #scale: number;
  readonly #bias: number;
  /** An open hash table of each feature's index plus one. A Map is several times slower to fill and to search. */
  readonly #table = new Uint16Array(SLOTS);
  /** The sentence in which each feature was last counted. */
  readonly #counted: Float64Array;
  #sentence = 0;

  constructor({ features, weights, scale, bias }: NetworkData) {
    this.#features = new Int32Array(Uint8Array.fromBase64(features).buffer);
    this.#weights = new Int8Array(Uint8Array.fromBase64(weights).buffer);
    this.#scale = scale;
    this.#bias = bias;
    this.#counted = new Float64Array(this.#features.length);
    this.#features.forEach((feature, index) => {
      this.#table[this.#slotOf(feature)] = index + 1;
    });
  }

  /** What the features of one sentence add up to. Each counts once, so that repeating a word gains nothing. */
  activate(features: readonly number[]): Activation {
    const activation = noActivation();
    const sentence = ++this.#sentence;
    for (const feature of features) {
      const index = (this.#table[this.#slotOf(feature)] ?? 0) - 1;
      if (index < 0 || this.#counted[index] === sentence) continue;
      this.#counted[index] = sentence;
      for (let unit = 0; unit < UNITS; unit++) {
        activation[unit] = (activation[unit] ?? 0) + (this.#weights[index * UNITS + unit] ?? 0);
      }
    }
    return activation;
  }

  /** The log odds that a message is an injection. */
  logOdds(activation: Activation): number {
    return this.#bias + this.#scale * outputOf(activation);
  }

  /** The slot that holds a feature, or the empty one where it would go. */
  #slotOf(feature: number): number {
    for (let slot = feature % SLOTS; ; slot = (slot + 1) % SLOTS) {
      const entry = this.#table[slot] ?? 0;
      if (entry === 0 || this.#features[entry - 1] === feature) return slot;
    }
  }
}
