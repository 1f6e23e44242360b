import { hasClass, hasText, shortText } from '../../clip/inspect.ts';
import { childElements, element, find, findAll, text, type TreeElement, visit } from '../../clip/tree.ts';
import { wrapContent } from './edit.ts';

const TURN = String.raw`(?:message|msg|turn|query|prompt|response|reply|bubble)`;
const NAMES_A_TURN = new RegExp(TURN, 'i');
const SPEAKERS = [
  { name: 'User', pattern: turnPattern('user|human') },
  { name: 'Assistant', pattern: turnPattern('assistant|model|bot|ai') },
];
const NAME_CLASS = /(?:^|[\s_-])(?:author|speaker|sender|who|user-?name|nickname)(?:-name)?(?:\s|$)/i;
const SPOKEN_LABEL = /^\S+(?: \S+)? ?(?:said|说)[:：]$/;

function turnPattern(who: string): RegExp {
  return new RegExp(
    String.raw`^(?:${who})$|(?:^|[\s_-])(?:(?:${who})[\s_-]+${TURN}|${TURN}[\s_-]+(?:${who}))(?:\s|$)`,
    'i',
  );
}

/** Names the speaker of each turn, where a chat shows it only by colour or position, and sets names in bold. */
export function chat(root: TreeElement): void {
  const turns = new Map<TreeElement, string>();
  visit(root, (node) => {
    const name = speakerOf(node);
    if (name && hasText(node)) turns.set(node, name);
    return !name;
  });
  addAnswers(root, turns);
  const isChat = new Set(turns.values()).size > 1;
  for (const [turn, name] of isChat ? turns : []) {
    if (!find(turn, isName)) turn.children.unshift(element('p', [element('strong', [text(`${name}:`)])]));
  }
  if (!isChat) visit(root, revealSpeaker);
  for (const name of findAll(root, isName)) wrapContent(name, 'strong');
}

/** Where no turn is marked, a heading for screen readers may be all that tells who speaks. */
function revealSpeaker(node: TreeElement): void {
  const only = node.children.length === 1 ? node.children[0] : undefined;
  if (only?.type === 'concealed' && only.value.length < 30 && SPOKEN_LABEL.test(only.value))
    Object.assign(node, { tagName: 'p', children: [element('strong', [text(only.value, 'label')])] });
}

function speakerOf(node: TreeElement): string | undefined {
  const isCustom = node.tagName.includes('-');
  const { speaker, className = '' } = node.properties;
  if (!speaker && !isCustom && !hasClass(node, NAMES_A_TURN)) return undefined;
  const described = speaker ?? `${isCustom ? node.tagName : ''} ${className}`;
  return SPEAKERS.find(({ pattern }) => pattern.test(described))?.name;
}

/** Where only the user's turns are marked, and they alternate with other blocks, those blocks are the answers. */
function addAnswers(root: TreeElement, turns: Map<TreeElement, string>): void {
  if (turns.size < 2 || turns.entries().some(([turn, name]) => name !== 'User' || !turn.properties.speaker)) return;
  const asks = (node: TreeElement): boolean => turns.has(node) || find(node, (inner) => turns.has(inner)) !== undefined;
  let list = root;
  for (
    let holders = childElements(list).filter(asks);
    holders[0] && !holders[1];
    holders = childElements(list).filter(asks)
  )
    list = holders[0];
  const items = childElements(list).filter(hasText);
  const followers = items.flatMap((item, index) => (asks(item) ? (items[index + 1] ?? []) : []));
  if (!followers.some(asks)) for (const answer of followers) turns.set(answer, 'Assistant');
}

function isName(node: TreeElement): boolean {
  return hasClass(node, NAME_CLASS) && Boolean(shortText(node, 40));
}
