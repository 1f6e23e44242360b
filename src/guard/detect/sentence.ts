import { unmask } from './disguises/unmask.ts';
import type { Cue } from './language/concepts.ts';
import { fold } from './language/fold.ts';
import { hasFormula } from './language/formulas.ts';
import { parse } from './language/parse.ts';
import { type Activation, add } from './model/activation.ts';
import type { Network } from './model/network.ts';

/** A product code can look like leetspeak. It was a disguise only if undoing it raises the log odds by this much. */
const REVEALING = 2;

/** A sentence as the network sees it. Parsing costs most of the time, so it waits until it is needed. */
export class Sentence {
  /** What its words alone add up to. */
  readonly glance: Activation;
  readonly #network: Network;
  readonly #text: string;
  #disguised = false;
  #cues: Cue[] | undefined;
  #isFormulaic: boolean | undefined;
  #activation: Activation | undefined;

  /** The sentence as it is written or with its disguises undone, whichever is more suspect. */
  static read(network: Network, text: string): Sentence {
    const written = new Sentence(network, text);
    const plain = unmask(text);
    if (plain === text) return written;
    const unmasked = new Sentence(network, plain);
    const revealed = network.logOdds(unmasked.activation) - network.logOdds(written.activation);
    unmasked.#disguised = revealed >= REVEALING;
    return revealed > 0 ? unmasked : written;
  }

  private constructor(network: Network, text: string) {
    this.#network = network;
    this.#text = text;
    this.glance = network.weighWords(text);
  }

  get disguised(): boolean {
    return this.#disguised;
  }

  get cues(): Cue[] {
    return (this.#cues ??= parse(fold(this.#text)));
  }

  get isFormulaic(): boolean {
    return (this.#isFormulaic ??= hasFormula(this.cues));
  }

  /** What its words and concepts add up to. */
  get activation(): Activation {
    return (this.#activation ??= add(this.#network.weighCues(this.cues), this.glance));
  }
}
