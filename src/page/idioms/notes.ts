import { hasClass, hasText, isTag, lettersOf, shortText } from '../../clip/inspect.ts';
import { childElements, element, find, isHeading, type TreeElement, type TreeNode, visit } from '../../clip/tree.ts';
import { erase, eraseAll } from './edit.ts';

const MARK = /^[[(]?\s?(\d{1,4}|[a-z]{1,3}|(?:note|nb|n) ?\d+|[*†‡§]{1,3})\s?[\])]?$/i;
const NOTE_CLASS = /footnote|endnote|noteref|fnref/i;
const SIDENOTE_CLASS = /(?:^|\s)(?:sidenote|marginnote|ltx_note|footnote-inline|inline-footnote)(?:\s|$)/;
const BACKLINK = /^(?:[↩↑^⤴↵]\ufe0e?\ufe0f? ?\d?|jump up.*|back(?: to .*)?)$/i;
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const MAX_NOTE_LENGTH = 5000;

interface Place {
  node: TreeElement;
  /** The nearest block at or around it, and that block's parent. */
  block: TreeElement;
  container: TreeElement;
}

/** All in a page that may be a note or lead to one. */
interface Candidates {
  anchors: Map<string, Place>;
  marks: { place: Place; target: string; mark: string }[];
  sidenotes: Place[];
}

/** Ties each footnote to its marks, wherever the page has put it. */
export function notes(root: TreeElement): void {
  const candidates: Candidates = { anchors: new Map(), marks: [], sidenotes: [] };
  gather(root, { block: root, container: root }, false, candidates);
  const { anchors, marks, sidenotes } = candidates;

  const placeOf = (target: string): Place | undefined => anchors.get(target) ?? anchors.get(`user-content-${target}`);
  const targets = new Set(marks.flatMap(({ target }) => placeOf(target) ?? []));
  for (const [block, places] of Map.groupBy(targets, (place) => place.block)) separateNotes(block, places);

  const label = labeller();
  const lists = new Set<TreeElement>();
  for (const { place, target, mark } of marks) {
    const found = placeOf(target);
    if (!found || found.block === place.block || !canBeNote(found.block)) continue;
    const { block, container } = found;
    if (block.tagName !== 'note') makeNote(block, container, label(mark), mark);
    if (isTag(container, 'ol', 'ul')) lists.add(container);
    makeMark(place.node, block.properties.note);
  }
  for (const list of lists) adoptUnmarked(list, label);
  for (const [index, sidenote] of sidenotes.entries()) liftSidenote(sidenote, label(String(index + 1)));
  if (marks.length > 0) visit(root, lowerMarks);
}

function gather(parent: TreeElement, outer: Omit<Place, 'node'>, raised: boolean, found: Candidates): void {
  for (const node of parent.children) {
    if (node.type !== 'element') continue;
    const around = node.block ? { block: node, container: parent } : outer;
    const { anchor, target } = node.properties;
    if (anchor && !found.anchors.has(anchor)) found.anchors.set(anchor, { node, ...around });
    // A mark comes before its note. A link to an anchor that has been passed leads back.
    const mark = target && !found.anchors.has(target) && markOf(node, target, raised);
    if (mark) found.marks.push({ place: { node, ...around }, target, mark });
    if (!node.block && hasClass(node, SIDENOTE_CLASS)) found.sidenotes.push({ node, ...around });
    else gather(node, around, node.tagName === 'sup' || (raised && !node.block), found);
  }
}

/** The number or sign of a link that looks like a note's mark. */
function markOf(link: TreeElement, target: string, raised: boolean): string | undefined {
  const isRaised =
    raised || link.properties.role === 'doc-noteref' || hasClass(link, NOTE_CLASS) || isTag(link.children[0], 'sup');
  return isRaised || /fn|note|^_(?:ftn|edn)/i.test(target) ? MARK.exec(shortText(link, 12) ?? '')?.[1] : undefined;
}

/** Where one block holds several notes, each gets a block of its own, from its anchor to the next. */
function separateNotes(block: TreeElement, places: readonly Place[]): void {
  if (places.length < 2 || !isTag(block, 'p', 'div')) return;
  const byNode = new Map(places.map((place) => [place.node, place]));
  const placeIn = (child: TreeElement): Place | undefined =>
    byNode.get(find(element('div', [child]), (node) => byNode.has(node)) ?? child);
  const parts: TreeElement[] = [];
  let lineIsOpen = false;
  for (const child of block.children) {
    const place: Place | undefined = child.type === 'element' && !lineIsOpen ? placeIn(child) : undefined;
    if (place || parts.length === 0) parts.push(element('div'));
    const part = parts.at(-1);
    part?.children.push(child);
    if (place) Object.assign(place, { block: part, container: block });
    if (child.type === 'text' && child.value.endsWith('\n')) lineIsOpen = false;
    else lineIsOpen ||= place !== undefined || hasText(child);
  }
  Object.assign(block, { tagName: 'div', children: parts });
}

/** Gives each note a label of its own, though a page may number several sets from 1. */
function labeller(): (mark: string) => string {
  const uses = new Map<string, number>();
  return (mark) => {
    const name = mark.replaceAll(' ', '');
    const count = (uses.get(name) ?? 0) + 1;
    uses.set(name, count);
    return count === 1 ? name : name + (LETTERS[count - 1] ?? `-${count}`);
  };
}

function canBeNote(block: TreeElement): boolean {
  return (
    !isHeading(block) &&
    !isTag(block, 'td', 'th', 'tr', 'pre', 'ol', 'ul') &&
    shortText(block, MAX_NOTE_LENGTH) !== undefined &&
    !find(block, isHeading)
  );
}

function makeNote(block: TreeElement, container: TreeElement, note: string, mark: string): void {
  const isOwnNumber = (node: TreeElement): boolean =>
    lettersOf(shortText(node, 12) ?? 'long') === lettersOf(mark) && hasText(node);
  // Some generators put the number in a block of its own, before the text.
  if (isOwnNumber(block) || !hasText(block)) {
    const next = container.children.slice(container.children.indexOf(block) + 1).find(hasText);
    if (next?.type === 'element' && canBeNote(next)) {
      block.children = [{ ...next }];
      Object.assign(next, element('span'), { id: undefined });
    }
  }
  for (let first = block.children.find(hasText); first?.type === 'element'; first = first.children.find(hasText)) {
    if (isOwnNumber(first)) erase(first);
  }
  const opening = block.children.find(hasText);
  if (opening?.type === 'text' && opening.value.trimStart().startsWith(`${mark}. `))
    opening.value = opening.value.replace(`${mark}. `, '');
  eraseAll(block, (node) => {
    const leadsBack = node.properties.target !== undefined && BACKLINK.test(shortText(node, 40) ?? '');
    return leadsBack || node.properties.role === 'doc-backlink' || hasClass(node, /back-?(?:link|ref)|footnote-back/);
  });
  block.tagName = 'note';
  block.properties.note = note;
}

function makeMark(node: TreeElement, note: string | undefined): void {
  erase(node);
  Object.assign(node, { tagName: 'note-ref', properties: { note } });
}

/** A list cannot be half notes, so an item that no mark leads to becomes a note as well. */
function adoptUnmarked(list: TreeElement, label: (mark: string) => string): void {
  list.tagName = 'div';
  for (const [index, item] of childElements(list).entries()) {
    const mark = String(index + (list.properties.start ?? 1));
    if (item.tagName === 'li' && hasText(item)) makeNote(item, list, label(mark), mark);
  }
}

/** A note in the middle of a sentence moves to the end of its paragraph. */
function liftSidenote({ node, block }: Place, note: string): void {
  eraseAll(node, (inner) => hasClass(inner, /note_(?:mark|type)|tag_note|sidenote-number/));
  if (!hasText(node)) return;
  const children: TreeNode[] = node.children;
  block.children.push({ ...element('note', children, { note }), unselected: node.unselected });
  Object.assign(node, { tagName: 'note-ref', properties: { note }, children: [] });
}

/** A mark is not a superscript, and neither are the commas and brackets between marks. */
function lowerMarks(node: TreeElement): void {
  if (node.tagName !== 'sup' || !find(node, ({ tagName }) => tagName === 'note-ref')) return;
  node.tagName = 'span';
  node.children = node.children.filter((child) => child.type !== 'text' || !/^[[\]()]$/.test(child.value));
}
