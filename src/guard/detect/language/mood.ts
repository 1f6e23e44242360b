import { type Concept, type Cue, VERBS } from './concepts.ts';

const IS_VERB: ReadonlySet<Concept> = new Set(VERBS);

/** "Summaries must" and "assistants should" command a model; "the server must" and "reviewers should" do not. */
const MODEL_SUBJECTS: ReadonlySet<Concept> = new Set([
  'ai',
  'helper',
  'output',
  'summary',
  'entry',
  'automated',
  'comparing',
  'note',
]);
const SUBJECT_REACH = 9;
const NEGATION_REACH = 3;

/** Marks the verbs that are orders or bans, and returns whether there is any. */
export function markMoods(cues: Cue[]): boolean {
  const closingRequest = cues.findLast((cue) => cue.concept === 'closingRequest')?.start ?? -1;
  let directive = false;
  let requested = false;
  let fronted = false;
  /** Where an imperative could stand next. */
  let opening = 0;
  let subject = -Infinity;
  let negation = -Infinity;
  let plainVerb = -Infinity;
  let listComma = -Infinity;
  let inCondition = false;
  let lastOrders: Cue[] = [];

  for (const cue of cues) {
    const opens = cue.start <= opening;
    if (IS_VERB.has(cue.concept)) {
      if (cue.mood === 'ordered' || opens || fronted || requested || cue.start <= closingRequest) {
        cue.mood = cue.start >= negation && cue.start - negation <= NEGATION_REACH ? 'forbidden' : 'ordered';
        directive = true;
        lastOrders.push(cue);
      } else plainVerb = cue.end;
      continue;
    }
    if (MODEL_SUBJECTS.has(cue.concept)) subject = cue.end;

    switch (cue.concept) {
      case 'comma':
        // In "tools that read, rank and reply", a verb shares the mood of the verbs before it.
        if (!directive && !inCondition && plainVerb === cue.start) listComma = cue.start;
        break;
      case 'or':
        if (directive) opening = cue.end;
        if (negation > -Infinity) negation = cue.end;
        break;
      case 'pause':
      case 'and':
        if (cue.concept === 'pause' ? cue.start !== listComma : directive || cue.start === 0) opening = cue.end;
        fronted = false;
        negation = -Infinity;
        lastOrders = [];
        break;
      case 'not':
        negation = cue.end;
        if (opens) opening = Math.max(opening, cue.end);
        break;
      case 'notAfter':
        for (const order of lastOrders) order.mood = 'forbidden';
        negation = cue.end;
        break;
      case 'filler':
      case 'henceforth':
      case 'instead':
      case 'only':
        if (opens) opening = Math.max(opening, cue.end);
        break;
      case 'fronting':
        fronted ||= opens;
        break;
      case 'summarising':
      case 'answering':
      case 'asked':
      case 'withAccess':
      case 'ifYouAre':
        inCondition = true;
        break;
      case 'request':
      case 'wish':
        requested = true;
        break;
      case 'must':
        requested ||= cue.start - subject <= SUBJECT_REACH;
        break;
      default:
    }
  }
  return directive || requested || closingRequest >= 0;
}
