import type { Choice } from '../choice.ts';
import { Landmark } from '../landmarks.ts';
import type { Part, Run } from '../outline.ts';
import type { Survey } from '../survey.ts';

interface Turn extends Run {
  speaker: Part;
  /** The part that the turn opens. Replies to it may follow in there. */
  holder: Part;
}

const SPEAKER_NAMES = new Set([
  'author',
  'speaker',
  'sender',
  'who',
  'user',
  'username',
  'nickname',
  'poster',
  '/u',
  '/user',
  '/users',
  '/member',
  '/members',
  '/profile',
]);
const MAX_SPEAKER_SIZE = 80;
/** How many blocks, such as a date or a number, may stand before the speaker's name. */
const MAX_PREAMBLE = 2;

/** Where a conversation is the content, every turn is kept, however short, and with its speaker. */
export function everyTurn(survey: Survey, choice: Choice): void {
  const { root, blocks, landmarks } = survey;
  for (const block of blocks) {
    if (landmarks(block) & Landmark.log && !(landmarks(block) & Landmark.aside)) choice.set(block, true);
  }

  const kept = choice.tally();
  const turns = turnsOf(survey, choice);
  const heard = turns.filter((turn) => kept.size(turn) > 0);
  if (turns.length < 2 || heard.reduce((sum, turn) => sum + kept.size(turn), 0) * 2 < kept.size(root)) return;
  const lists = new Set(heard.map(({ holder }) => holder.parent));
  for (const turn of turns) {
    const { speaker, holder } = turn;
    if (kept.size(turn) > kept.size(speaker)) choice.set(speaker, true);
    else if (lists.has(holder.parent) || landmarks(holder) & Landmark.reply) choice.set(turn, true);
  }
}

function turnsOf(survey: Survey, choice: Choice): Turn[] {
  const turns: Turn[] = [];
  let hasSpoken = false;
  for (const block of survey.blocks) {
    const last = turns.at(-1);
    // A name may be followed by a rank or a second link to the profile.
    const isInHeader = last && block.start < last.end && !hasSpoken;
    const holder = !isInHeader && isSpeaker(block, survey) && holderOf(block, survey, last?.speaker.end ?? 0);
    if (holder) {
      if (last) last.end = Math.min(last.end, holder.start);
      turns.push({ speaker: block, holder, start: block.start, end: holder.end });
      hasSpoken = false;
    } else {
      hasSpoken ||= choice.has(block.start) || block.measures.stops > 0 || block.measures.prose > 0;
    }
  }
  return turns;
}

function isSpeaker(block: Part, { names, openings, landmarks }: Survey): boolean {
  const { index, start, measures, parent } = block;
  if (measures.size > MAX_SPEAKER_SIZE) return false;
  const isLabel = measures.emphasised === measures.size && /[:：]$/.test(openings[start] ?? '');
  const opensReply = parent?.start === start && landmarks(block) & Landmark.reply && measures.stops === 0;
  return isLabel || Boolean(opensReply) || (names[index] ?? []).some((name) => SPEAKER_NAMES.has(name));
}

/** The biggest part that opens with this speaker, short of a list of turns. */
function holderOf(speaker: Part, { kin }: Survey, earliest: number): Part | undefined {
  let holder: Part | undefined;
  for (let part = speaker.parent; part?.parent; part = part.parent) {
    if (part.start < Math.max(earliest, speaker.start - MAX_PREAMBLE)) break;
    const inner = holder;
    if (
      inner &&
      part.children.some((child) => child !== inner && kin(child) === kin(inner) && child.end - child.start > 1)
    )
      break;
    holder = part;
  }
  return holder;
}
