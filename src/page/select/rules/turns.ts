import type { Choice } from '../choice.ts';
import { Landmark } from '../landmarks.ts';
import type { Part, Run } from '../outline.ts';
import type { Survey } from '../survey.ts';

interface Turn extends Run {
  speaker: Part;
  /** The part that the turn opens. Replies to it may follow in there. */
  holder: Part;
}

/** A term of a class, or the folder of a link to a profile. */
const SPEAKER_TERM = /^(?:author|speaker|sender|who|user|username|nickname|poster|\/(?:u|users?|members?|profile))$/;
const MAX_SPEAKER_SIZE = 80;
/** How many blocks, such as a date or a number, may stand before the speaker's name. */
const MAX_PREAMBLE = 2;

/** Where a conversation is the content, every turn is kept, however short, and with its speaker. */
export function everyTurn(survey: Survey, choice: Choice): void {
  const { root, landmarks } = survey;
  keepLog(survey, choice);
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

/** A transcript may declare itself. So may a support widget, but that is small beside the page's content. */
function keepLog({ root, parts, landmarks }: Survey, choice: Choice): void {
  const keptSize = choice.tally().size(root);
  const log = parts.find((part) => landmarks(part) & Landmark.log && part.measures.size * 2 >= keptSize);
  if (log) choice.set(log, true);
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
  return isLabel || Boolean(opensReply) || (names[index] ?? []).some((name) => SPEAKER_TERM.test(name));
}

/** The biggest part that opens with this speaker, short of a list of turns. */
function holderOf(speaker: Part, { kin }: Survey, earliest: number): Part | undefined {
  let holder: Part | undefined;
  for (let part = speaker.parent; part?.parent; part = part.parent) {
    if (part.start < Math.max(earliest, speaker.start - MAX_PREAMBLE)) break;
    if (holder && hasTwin(holder, kin)) break;
    holder = part;
  }
  return holder;
}

function hasTwin(part: Part, kin: Survey['kin']): boolean {
  const siblings = part.parent?.children ?? [];
  return siblings.some((other) => other !== part && other.children.length > 0 && kin(other) === kin(part));
}
