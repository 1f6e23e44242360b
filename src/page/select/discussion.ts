import { hasClass } from '../../clip/inspect.ts';
import { isReply } from '../idioms/replies.ts';
import type { Choice } from './choice.ts';
import { MARGINS } from './landmarks.ts';
import { holds, type Part } from './outline.ts';
import type { Survey } from './survey.ts';

/** The replies or comments on a page. */
export interface Discussion {
  /** The outermost parts that hold them. */
  parts: Part[];
  count: number;
  /** Whether they are what the page is for, and not remarks under an article. */
  isThread: boolean;
}

const HOLDER = String.raw`[_-]?(?:list|area|section|wrap\w*|container)`;
const LIST_NAME = new RegExp(
  String.raw`(?:^|[\s_-])(?:comments|replies|comment[_-]?(?:list|area|section))(?:${HOLDER})?(?:\s|$)`,
  'i',
);
/** About 200 words of English. */
const MAX_SHORT_POST = 1000;

export function findDiscussion(survey: Survey, choice: Choice): Discussion | undefined {
  const lists = listsOfReplies(survey);
  if (lists.length === 0) return undefined;
  const parts = lists.map(({ part }) => part);
  const count = lists.reduce((sum, { replies }) => sum + replies.length, 0);
  return { parts, count, isThread: isThread(parts, survey, choice) };
}

/** A post opens a thread if it is short or built like its replies, or if the model takes the replies for content. */
function isThread(lists: readonly Part[], { root, blocks }: Survey, choice: Choice): boolean {
  const kept = choice.tally();
  const keptOfReplies = lists.reduce((sum, list) => sum + kept.size(list), 0);
  const proseOfReplies = lists.reduce((sum, { measures }) => sum + measures.prose, 0);
  if (kept.size(root) - keptOfReplies < MAX_SHORT_POST || keptOfReplies > proseOfReplies / 2) return true;

  const post = blocks.slice(0, lists[0]?.start).filter(({ start }) => choice.has(start));
  const style = commonestStyle(post);
  return style !== undefined && style === commonestStyle(lists.flatMap(({ start, end }) => blocks.slice(start, end)));
}

function listsOfReplies(survey: Survey): { part: Part; replies: Part[] }[] {
  const { root, title, landmarks } = survey;
  const lists: { part: Part; replies: Part[] }[] = [];
  const search = (part: Part): void => {
    // Comments in a sidebar or a footer are on other pages, and none comes before the title.
    if (landmarks(part) & MARGINS) return;
    if (title && part.end <= title.start) return;
    const isCandidate = part !== root && !(title && holds(part, title)) && part.children.length > 0;
    const replies = isCandidate && (isReplyPart(part) || isNamedList(part)) ? repliesIn(part, survey) : [];
    if (replies.length > 0) lists.push({ part, replies });
    else part.children.forEach(search);
  };
  search(root);
  return lists;
}

function isReplyPart({ elements, children }: Part): boolean {
  return children.length > 0 && elements.some(isReply);
}

function isNamedList({ elements }: Part): boolean {
  return elements.some((node) => hasClass(node, LIST_NAME) || LIST_NAME.test(node.properties.anchor ?? ''));
}

/** The parts that are named as replies, or else the biggest set of like parts that have prose. */
function repliesIn(list: Part, { parts, kin }: Survey): Part[] {
  const inside: Part[] = [];
  for (let at = list.index, part = parts[at]; part && holds(list, part); part = parts[++at]) inside.push(part);
  // A reply may be a wrapper that is named like the comment at its start.
  const named = new Map(inside.filter(isReplyPart).map((part) => [part.start, part]));
  if (named.size > 0) return [...named.values()];
  const passages = inside.filter(({ children, measures }) => children.length > 0 && measures.prose > 0);
  const [biggest = []] = [...Map.groupBy(passages, kin).values()].toSorted((a, b) => b.length - a.length);
  return biggest.length > 1 ? biggest : [];
}

/** The nearest class at or around the blocks that have most of the prose. */
function commonestStyle(blocks: readonly Part[]): string | undefined {
  const sizes = new Map<string, number>();
  for (const { elements, parent, measures } of blocks) {
    const styled = [...elements, ...(parent?.elements ?? [])].find(({ properties }) => properties.className);
    const style = styled?.properties.className;
    if (style && measures.prose > 0) sizes.set(style, (sizes.get(style) ?? 0) + measures.prose);
  }
  return [...sizes].toSorted(([, a], [, b]) => b - a)[0]?.[0];
}
