import type { TreeElement, TreeNode } from '../../clip/tree.ts';

/** What a stretch of the page is made of. Sizes count letters, scaled so that every script says as much per unit. */
export interface Measures {
  size: number;
  /** The size of the text in links to other pages. */
  linked: number;
  /** The size of the text in links within the page. */
  anchored: number;
  emphasised: number;
  code: number;
  /** The size of the text outside links, in blocks long enough to be sentences. */
  prose: number;
  digits: number;
  commas: number;
  stops: number;
  prices: number;
  links: number;
  images: number;
  buttons: number;
  headings: number;
}

/** A literal, since V8 forgets the shape of a class that has no instance left, and with it the code that reads it. */
export function noMeasures(): Measures {
  return {
    size: 0,
    linked: 0,
    anchored: 0,
    emphasised: 0,
    code: 0,
    prose: 0,
    digits: 0,
    commas: 0,
    stops: 0,
    prices: 0,
    links: 0,
    images: 0,
    buttons: 0,
    headings: 0,
  };
}

export function addMeasures(sum: Measures, other: Measures): void {
  sum.size += other.size;
  sum.linked += other.linked;
  sum.anchored += other.anchored;
  sum.emphasised += other.emphasised;
  sum.code += other.code;
  sum.prose += other.prose;
  sum.digits += other.digits;
  sum.commas += other.commas;
  sum.stops += other.stops;
  sum.prices += other.prices;
  sum.links += other.links;
  sum.images += other.images;
  sum.buttons += other.buttons;
  sum.headings += other.headings;
}

/** About ten English words. */
const MIN_PROSE_SIZE = 50;

const [LETTER, SPACE, DIGIT, COMMA, STOP, CURRENCY, SYLLABLE, IDEOGRAPH] = [0, 1, 2, 3, 4, 5, 6, 7];

/** The kind of each UTF-16 code unit. A table, because every character of the page is looked up. */
const KINDS = new Uint8Array(0x1_00_00)
  .fill(SYLLABLE, 0x30_40, 0x31_00)
  .fill(IDEOGRAPH, 0x34_00, 0xa0_00)
  .fill(SYLLABLE, 0xac_00, 0xd7_b0);
for (const [kind, characters] of [
  [SPACE, ' \t\n\r\u00a0\u200b\u3000'],
  [DIGIT, '0123456789'],
  [COMMA, ',;，、；،؛'],
  [STOP, '.!?。！？؟۔।።'],
  [CURRENCY, '$€£¥￥₹₽₩'],
] as const) {
  for (const character of characters) KINDS[character.charCodeAt(0)] = kind;
}

/** Measures a text block. The labels of buttons are not part of its text. */
export function measure(block: TreeElement, inLink: boolean): Measures {
  const measures = noMeasures();
  measureNode(block, measures, inLink);
  if (inLink) measures.linked = measures.size;
  const unlinked = measures.size - measures.linked - measures.anchored;
  if (unlinked >= MIN_PROSE_SIZE) measures.prose = unlinked;
  return measures;
}

function measureNode(node: TreeNode, measures: Measures, inLink: boolean): void {
  if (node.type === 'text') measureText(node.value, measures);
  if (node.type !== 'element') return;
  const { tagName, properties } = node;
  if (tagName === 'button') {
    measures.buttons++;
    return;
  }
  const isLink = !inLink && (properties.href ?? properties.target) !== undefined;
  const { size, emphasised, code } = measures;
  for (const child of node.children) measureNode(child, measures, inLink || isLink);
  const added = measures.size - size;

  if (isLink) {
    measures.links++;
    measures[properties.href ? 'linked' : 'anchored'] += added;
  }
  if (tagName === 'img') measures.images++;
  else if (tagName === 'strong' || tagName === 'em') measures.emphasised = emphasised + added;
  else if (tagName === 'code' || tagName === 'pre' || tagName === 'math') measures.code = code + added;
}

function measureText(value: string, measures: Measures): void {
  let size = value.length;
  for (let index = 0; index < value.length; index++) {
    const kind = KINDS[value.charCodeAt(index)];
    if (kind === LETTER) continue;
    if (kind === SPACE) size--;
    // A Chinese text has about a third as many characters as its English translation has letters.
    else if (kind === IDEOGRAPH) size += 2;
    else if (kind === SYLLABLE) size++;
    else if (kind === DIGIT) measures.digits++;
    else if (kind === COMMA) measures.commas++;
    else if (kind === STOP) measures.stops++;
    else measures.prices++;
  }
  measures.size += size;
}

export function linkShare({ size, linked, anchored }: Measures): number {
  return ratio(linked + anchored, size);
}

export function ratio(part: number, whole: number): number {
  return whole > 0 ? part / whole : 0;
}
