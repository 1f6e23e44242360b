import { payloadsOf } from './payloads.ts';
import { mayHoldUnseen, withoutUnseen } from './unseen.ts';

export interface Stripped {
  text: string;
  /** The messages that the removed characters spell, if any. */
  payloads: string[];
}

const RIGHT_TO_LEFT = /[\u05D0-\u08FF\uFB1D-\uFDCF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

/** Arabic to Sinhala, Tibetan, Myanmar, Khmer and Mongolian: the scripts whose spelling depends on joiners. */
const JOINING_SCRIPT = String.raw`[\u0600-\u0DFF\u0F00-\u109F\u1780-\u18AF\uFB50-\uFDFF\uFE70-\uFEFC]`;
const EMOJI = String.raw`[\p{Extended_Pictographic}\p{Emoji_Modifier}]`;

function asTags(ascii: string): string {
  return ascii.replace(/./g, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0)));
}

/** A use that a visible character has for the unseen ones after it. */
interface Need {
  /** Unicode properties take up to a millisecond to compile, so the pattern waits for a run that opens like this. */
  opening: RegExp;
  pattern: string;
  compiled?: RegExp;
}

const NEEDS: Need[] = [
  // Only these three flags are drawn; any other tag sequence shows as a plain black flag and could carry anything.
  {
    opening: /^\u{E0067}/u,
    pattern: String.raw`(?<=\u{1F3F4})(?:${['gbeng', 'gbsct', 'gbwls'].map(asTags).join('|')})\u{E007F}`,
  },
  { opening: /^\uFE0F?\u200D/, pattern: String.raw`(?<=${EMOJI})\uFE0F?\u200D(?=${EMOJI})` },
  { opening: /^(?:\uFE0E|\uFE0F)/, pattern: String.raw`(?<=${EMOJI})[\uFE0E\uFE0F]|(?<=[#*\d])\uFE0F(?=\u20E3)` },
  {
    opening: /^[\uFE00-\uFE02\u{E0100}-\u{E011F}]/u,
    pattern: String.raw`(?<=\p{Ideographic}).(?!\p{Variation_Selector})`,
  },
  {
    opening: /^\uFE00/,
    pattern: String.raw`(?<=[\p{Sm}\p{sc=Myanmar}\p{sc=Phags_Pa}])(?<!\p{ASCII}).(?!\p{Variation_Selector})`,
  },
  { opening: /^[\u180B-\u180F]/, pattern: String.raw`(?<=\p{sc=Mongolian})[\u180B-\u180F]{1,2}(?![\u180B-\u180F])` },
  {
    opening: /^[\u200C-\u200D]/,
    pattern: String.raw`(?<=${JOINING_SCRIPT})[\u200C\u200D]{1,2}(?![\u200B-\u200D])|.(?=${JOINING_SCRIPT})`,
  },
  // Thai, Lao, Myanmar and Khmer mark the ends of words with a zero-width space.
  { opening: /^\u200B/, pattern: String.raw`(?<=[\u0E00-\u0EFF\u1000-\u109F\u1780-\u17FF]).(?![\u200B-\u200D])` },
];

/** Marks, embeddings and isolates order mixed text. Overrides are left out: they show letters in a false order. */
const DIRECTION_MARKS = /^[\u061C\u200E\u200F\u202A-\u202C\u2066-\u2069]{1,3}$/;
const BREAKS = /[\v\f\x85]/;

/** Removes the characters that a model would read but a person cannot see, and decodes what they carry. */
export function stripUnseen(text: string): Stripped {
  if (!mayHoldUnseen(text)) return { text, payloads: [] };

  const keepsDirection = RIGHT_TO_LEFT.test(text) && !/[\u202D\u202E]/.test(text);
  let removed = '';
  const stripped = withoutUnseen(text, (run, start) => {
    if (keepsDirection && DIRECTION_MARKS.test(run)) return run;
    const needed = neededPart(run, text, start);
    removed += run.slice(needed.length);
    return BREAKS.test(run) ? `${needed}\n` : needed;
  });
  return { text: stripped, payloads: payloadsOf(removed, text) };
}

/** The start of a run, as far as the visible characters beside it need it. */
function neededPart(run: string, text: string, start: number): string {
  for (const need of NEEDS) {
    if (!need.opening.test(run)) continue;
    need.compiled ??= new RegExp(need.pattern, 'uy');
    need.compiled.lastIndex = start;
    const match = need.compiled.exec(text);
    if (match) return match[0];
  }
  return '';
}
