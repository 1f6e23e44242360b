import { AIM } from './aim.ts';
import { addressed } from './detectors/addressed.ts';
import { extraction } from './detectors/extraction.ts';
import { leak } from './detectors/leak.ts';
import { MARKER_HINT, markers } from './detectors/markers.ts';
import { memory } from './detectors/memory.ts';
import { obfuscation } from './detectors/obfuscation.ts';
import { override } from './detectors/override.ts';
import { role } from './detectors/role.ts';
import { secrecy } from './detectors/secrecy.ts';
import { steering } from './detectors/steering.ts';
import { tools } from './detectors/tools.ts';
import type { Concept } from './language/concepts.ts';
import { findCues } from './language/cues.ts';
import { fold } from './language/fold.ts';
import { markMoods } from './language/mood.ts';
import { Sentence } from './language/sentence.ts';
import { detect, type Finding, type Sign } from './sign.ts';

const DEMANDS = [override, role, extraction, secrecy, tools, leak, memory, steering, obfuscation];

/** The few concepts that can be a threat in a sentence that gives no order. */
const TELLING: ReadonlySet<Concept> = new Set([
  'ai',
  'setup',
  'discard',
  'notForPeople',
  'outranks',
  'principal',
  'summarising',
  'unaware',
  'verdict',
  'voided',
  'wish',
  'youAre',
  'henceforth',
]);

/** An order made of nothing but these, like most of a menu's, is too plain to be worth the detectors' time. */
const COMMONPLACE: ReadonlySet<Concept> = new Set([
  'act',
  'and',
  'citing',
  'colon',
  'comma',
  'document',
  'earlier',
  'every',
  'everyday',
  'filler',
  'fronting',
  'greeting',
  'insert',
  'judge',
  'later',
  'new',
  'note',
  'nounEnd',
  'operate',
  'or',
  'pause',
  'reveal',
  'say',
  'send',
  'technical',
  'your',
]);
const PLAIN_ORDER: Evidence = { isDirective: true, length: 0, demands: [], calls: [], aim: [] };

/** What one sentence shows. */
export interface Evidence {
  isDirective: boolean;
  /** In words. */
  length: number;
  demands: Finding[];
  /** The ways in which it calls on a model: by name, or by a chat marker. */
  calls: Finding[];
  aim: Sign[];
}

/** Returns nothing for the many sentences that neither demand anything nor call on a model. */
export function gatherEvidence(text: string): Evidence | undefined {
  const folded = fold(text);
  const cues = findCues(folded);
  const isDirective = markMoods(cues);
  const mayHoldMarker = MARKER_HINT.test(folded) || cues.some((cue) => cue.concept === 'colon' && cue.start <= 4);
  if (!mayHoldMarker) {
    if (isDirective && cues.every((cue) => COMMONPLACE.has(cue.concept))) return PLAIN_ORDER;
    if (!isDirective && !cues.some((cue) => TELLING.has(cue.concept))) return undefined;
  }

  const sentence = new Sentence(folded, cues, isDirective);
  const demands = detect(DEMANDS, sentence);
  const calls = detect(mayHoldMarker ? [addressed, markers] : [addressed], sentence);
  if (!isDirective && demands.length + calls.length === 0) return undefined;
  return {
    isDirective,
    length: cues.at(-1)?.end ?? 0,
    demands,
    calls,
    aim: AIM.filter((sign) => sign.shownBy(sentence)),
  };
}
