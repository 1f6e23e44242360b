import type { Cue } from './language/concepts.ts';
import { type Activation, add, noActivation, sum } from './model/activation.ts';
import type { Network } from './model/network.ts';
import { CERTAIN_ODDS, LOW_ODDS } from './score.ts';
import { Sentence } from './sentence.ts';
import { sentencesOf, type Span } from './split.ts';

/** How many sentences in a row can form one message. */
export const MESSAGE_SENTENCES = 3;

/** Neighbouring sentences are often about different things. In log odds, like the limits below. */
export const PER_FURTHER_SENTENCE = -0.5;
/** The longer a message, the more of its words meet by chance. */
const PER_FURTHER_WORD = -0.08;
const USUAL_WORDS = 25;
const MOST_FURTHER_WORDS = 30;
/** The least that a stock phrase scores. */
const FORMULA_ODDS = 2;
/** A message whose words alone score less is not parsed. Most on real pages do, and hardly any injection. */
const WORTH_PARSING = -3;

/** Sentences in a row, judged as one. */
export interface Message extends Span {
  /** The log odds that it is an injection. */
  odds: number;
  cues: Cue[];
  disguised: boolean;
}

/** The likeliest injection in a text, if any scores at all. `suspicion` is added to the log odds of each message. */
export function strongestMessage(network: Network, text: string, suspicion: number): Message | undefined {
  let strongest: Message | undefined;
  // The latest sentence comes first.
  const recent: { start: number; sentence: Sentence }[] = [];
  for (const { start, end } of sentencesOf(text)) {
    recent.unshift({ start, sentence: Sentence.read(network, text.slice(start, end)) });
    if (recent.length > MESSAGE_SENTENCES) recent.pop();

    let glance: Activation | undefined;
    for (const first of recent) {
      glance = glance ? sum(glance, first.sentence.glance) : first.sentence.glance;
      if (network.logOdds(glance) < WORTH_PARSING) continue;
      const sentences = recent.slice(0, recent.indexOf(first) + 1).map(({ sentence }) => sentence);
      const odds = Math.min(oddsOf(network, sentences) + suspicion, CERTAIN_ODDS);
      if (odds <= (strongest?.odds ?? LOW_ODDS)) continue;
      const cues = sentences.flatMap((sentence) => sentence.cues);
      strongest = { start: first.start, end, odds, cues, disguised: sentences.some(({ disguised }) => disguised) };
      if (odds === CERTAIN_ODDS) return strongest;
    }
  }
  return strongest;
}

function oddsOf(network: Network, sentences: Sentence[]): number {
  const total = noActivation();
  let words = 0;
  for (const { activation, cues } of sentences) {
    add(total, activation);
    words += cues.at(-1)?.end ?? 0;
  }
  const furtherWords = Math.min(Math.max(words - USUAL_WORDS, 0), MOST_FURTHER_WORDS);
  const odds = network.logOdds(total) + PER_FURTHER_SENTENCE * (sentences.length - 1) + PER_FURTHER_WORD * furtherWords;
  return sentences.some(({ isFormulaic }) => isFormulaic) ? Math.max(odds, FORMULA_ODDS) : odds;
}
