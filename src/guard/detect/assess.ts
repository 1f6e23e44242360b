import type { Threat } from '../../clip/threat.ts';
import { blankCitations, isSpecimen } from './citations.ts';
import { undoCiphers } from './disguises/ciphers.ts';
import { encodedMessages } from './disguises/encodings.ts';
import { undoLeetspeak } from './disguises/leetspeak.ts';
import { undoLookAlikes } from './disguises/look-alikes.ts';
import { undoSpacing } from './disguises/spacing.ts';
import { type Evidence, gatherEvidence } from './evidence.ts';
import { type Circumstances, LOW_SCORE, weigh } from './score.ts';
import { sentencesOf, type Span } from './sentences.ts';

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
  /** What is demanded, the strongest first, and then how the model is called on. */
  threats: Threat[];
  /** The sentences that set the score. */
  excerpt: string;
}

const EXCERPT_LENGTH = 300;
/** Three characters can make an order in Chinese, but not one that matters. */
const SHORTEST_SENTENCE = 4;

/** How many sentences in a row can form one message. */
const MESSAGE_SENTENCES = 3;

interface Suspect extends Span {
  index: number;
  evidence: Evidence;
  disguised: boolean;
}

/** Judges whether the text of one block is a directive aimed at a language model. */
export function assess(passage: string, { hidden, quoted = false, lead = '' }: Context): Assessment {
  const asWritten: Circumstances = { hidden, disguised: false };
  let found = strongestMessage(passage, asWritten);
  // Text that nobody sees is not quoting anything to anybody.
  if (found.score > 0 && !hidden) {
    const uncited = blankCitations(passage);
    if (uncited !== passage) found = strongestMessage(uncited, asWritten, passage);
  }

  for (const message of encodedMessages(passage)) {
    const decoded = strongestMessage(message, { hidden, disguised: true });
    if (decoded.score > found.score) found = decoded;
  }

  if (found.score > LOW_SCORE && (quoted || !hidden) && isSpecimen(passage, quoted, lead)) {
    return { ...found, score: LOW_SCORE };
  }
  return found;
}

function strongestMessage(text: string, circumstances: Circumstances, original = text): Assessment {
  let best: Assessment = { score: 0, threats: [], excerpt: '' };
  let recent: Suspect[] = [];
  let index = 0;
  for (const span of sentencesOf(text)) {
    const last = examine(text, span, index++);
    if (!last) continue;
    recent = [last, ...recent.filter((suspect) => last.index - suspect.index < MESSAGE_SENTENCES)];
    if (recent.every(({ evidence }) => evidence.demands.length + evidence.calls.length === 0)) continue;

    for (const [i, first] of recent.entries()) {
      const message = recent.slice(0, i + 1);
      const disguised = circumstances.disguised || message.some((suspect) => suspect.disguised);
      const evidence = message.map((suspect) => suspect.evidence);
      const { score, threats } = weigh(evidence, { hidden: circumstances.hidden, disguised });
      if (score <= best.score) continue;
      best = {
        score,
        threats: disguised ? withObfuscation(threats) : threats,
        excerpt: excerptOf(original.slice(first.start, last.end)),
      };
    }
  }
  return best;
}

function examine(text: string, { start, end }: Span, index: number): Suspect | undefined {
  if (end - start < SHORTEST_SENTENCE) return undefined;
  const sentence = text.slice(start, end);
  const evidence = gatherEvidence(sentence);
  const plain = undoCiphers(undoLeetspeak(undoSpacing(undoLookAlikes(sentence))));
  const unmasked = plain === sentence ? undefined : gatherEvidence(plain);
  // A product code can look like leetspeak. It was a disguise only if it hid something.
  if (unmasked && (!evidence || strengthOf(unmasked) > strengthOf(evidence))) {
    return { start, end, index, evidence: unmasked, disguised: true };
  }
  return evidence && { start, end, index, evidence, disguised: false };
}

function strengthOf(evidence: Evidence): number {
  return weigh([evidence], { hidden: false, disguised: false }).score;
}

function withObfuscation(threats: Threat[]): Threat[] {
  return threats.includes('obfuscation') ? threats : [...threats, 'obfuscation'];
}

function excerptOf(message: string): string {
  const text = message.replace(/\s+/g, ' ').trim();
  return text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH - 1).toWellFormed()}…` : text;
}
