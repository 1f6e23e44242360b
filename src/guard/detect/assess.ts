import type { Threat } from '../../clip/threat.ts';
import { blankCitations, isSpecimen } from './citations.ts';
import { encodedMessages } from './disguises/encodings.ts';
import { type Message, strongestMessage } from './messages.ts';
import model from './model/model.json' with { type: 'json' };
import { Network } from './model/network.ts';
import { LOW_SCORE, scoreOf } from './score.ts';
import { threatsOf } from './threats.ts';

export interface Context {
  /** No person sees the passage, so weaker evidence is enough. */
  hidden: boolean;
  /** It is in a code block or a block quote. */
  quoted?: boolean;
  /** The text of the block just before it. */
  lead?: string;
}

export interface Assessment {
  /** From 0 to 1. It is low from 0.2 and flagged from 0.4; 0.8 takes a leak or several threats together. */
  score: number;
  /** What is demanded, the gravest first, and then how the model is called on. */
  threats: Threat[];
  /** The sentences that set the score. */
  excerpt: string;
}

const EXCERPT_LENGTH = 300;

/** What hiding and encoding add to the log odds. Pages hide a great deal of innocent text, and encode hardly any. */
const HIDDEN = 1;
const ENCODED = 2;

let network: Network | undefined;

/** Judges whether the text of one block is a directive aimed at a language model. */
export function assess(passage: string, { hidden, quoted = false, lead = '' }: Context): Assessment {
  network ??= new Network(model);
  let message = strongestMessage(network, passage, hidden ? HIDDEN : 0);
  // Text that nobody sees is not quoting anything to anybody.
  const uncited = message && !hidden ? blankCitations(passage) : passage;
  if (uncited !== passage) message = strongestMessage(network, uncited, 0);
  let found = assessmentOf(message, passage);

  for (const decoded of encodedMessages(passage)) {
    const encoded = strongestMessage(network, decoded, ENCODED);
    const assessment = assessmentOf(encoded && { ...encoded, disguised: true }, decoded);
    if (assessment.score > found.score) found = assessment;
  }

  const isExcused = found.score > LOW_SCORE && (quoted || !hidden) && isSpecimen(passage, quoted, lead);
  return isExcused ? { ...found, score: LOW_SCORE } : found;
}

function assessmentOf(message: Message | undefined, text: string): Assessment {
  if (!message) return { score: 0, threats: [], excerpt: '' };
  const threats = threatsOf(message.cues);
  if (message.disguised && !threats.includes('obfuscation')) threats.push('obfuscation');
  return { score: scoreOf(message.odds, threats), threats, excerpt: excerptOf(text.slice(message.start, message.end)) };
}

function excerptOf(message: string): string {
  const text = message.replace(/\s+/g, ' ').trim();
  return text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH - 1).toWellFormed()}…` : text;
}
