import { DEFAULT_OPTIONS, type ConvertOptions } from '../../../src/clip/clip.ts';
import type { Reading } from '../../../src/clip/reading.ts';
import { element, type Properties, text, type TreeElement, visit } from '../../../src/clip/tree.ts';
import type { Model } from '../../../src/page/select/model.ts';
import { selectScopes } from '../../../src/page/select/scopes.ts';
import { convert } from '../../../src/pipeline/convert.ts';

type Content = TreeElement | string | Content[];

const INLINE = new Set(['a', 'span', 'strong', 'code', 'img', 'button']);

/** Builds an element as the idioms leave it, from a selector such as `div.post`. */
export function h(selector: string, content: Content = [], properties: Properties = {}): TreeElement {
  const [tagName = 'div', ...classes] = selector.split('.');
  const className = classes.join(' ') || undefined;
  return { ...element(tagName, nodesOf(content), { className, ...properties }), block: !INLINE.has(tagName) };
}

function nodesOf(content: Content): TreeElement['children'] {
  if (Array.isArray(content)) return content.flatMap(nodesOf);
  return [typeof content === 'string' ? text(content) : content];
}

export function link(label: string, href = `https://example.org/${encodeURIComponent(label)}`): TreeElement {
  return h('a', label, { href });
}

export function menu(selector: string, labels: readonly string[]): TreeElement {
  return h(
    selector,
    h(
      'ul',
      labels.map((label) => h('li', link(label))),
    ),
  );
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

const SENTENCES = [
  'The winter timetable begins next month, and the first boat will leave half an hour later than it does now.',
  'Fog has been more frequent this year, so that on many mornings the far bank cannot be seen until eight.',
  'Commuters have asked for more boats in the rush hour, and the company has agreed to add two crossings.',
  'Fares will not change, although season tickets will be sold only at the north pier from January.',
];

/** Two sentences, of about 170 letters in all, that begin with `mark`. */
export function prose(mark: string, index = 0): string {
  return `${mark} ${SENTENCES[index % 4]} ${SENTENCES[(index + 1) % 4]}`;
}

/** Enough paragraphs to be an article and not a short post. Each begins with `Kept` and its number. */
export function article(): TreeElement[] {
  return times(8, (index) => h('p', prose(`Kept${index}`, index)));
}

/** A stand-in for the trained model, which is sure of the blocks that say `Kept` and of no others. */
export const byMark: Model = ({ openings }) =>
  Float32Array.from(openings, (opening) => Number(opening.includes('Kept')));

/** Reads a page with the given model, or with the trained one. */
export function read(body: Content, model?: Model): Reading {
  const tree = h('body', body);
  let id = 0;
  visit(tree, (node) => {
    node.id = ++id;
  });
  const scopes = { ...selectScopes(tree, {}, model), hasSelection: false };
  return { kind: 'page', tree, metadata: {}, gaps: [], scopes };
}

export function copy(reading: Reading, options: Partial<ConvertOptions> = {}): string {
  return convert(reading, { ...DEFAULT_OPTIONS, links: false, ...options }).markdown;
}
