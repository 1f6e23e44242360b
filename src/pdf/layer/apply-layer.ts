import { concealed, element, findAll, textOf, type TreeElement, type TreeNode } from '../../clip/tree.ts';
import { textOfBlock } from '../layout/blocks.ts';
import type { ReadPage } from '../read-page.ts';
import { marginBlocksOf } from '../roles/running-heads.ts';
import { matchPassages } from './match.ts';
import { keyOfText, passagesOf } from './passages.ts';

/**
 * The tree of the first layer that says what the pages show, or else the drawn tree. Layers that say something else
 * are reported as concealed, unless only some pages were read: then a layer of the whole file is bound to differ.
 */
export async function applyLayer(
  drawn: TreeElement,
  layers: string[],
  pages: ReadPage[],
  isWhole: boolean,
): Promise<TreeElement> {
  const { parseMarkdown } = await import('./parse-markdown.ts');
  const trees = layers.map((layer) => adopt(parseMarkdown(layer), drawn, pages));
  const tree = trees.find(Boolean) ?? drawn;
  const differing = layers.filter((_, index) => !trees[index]);
  if (isWhole && differing.length > 0) tree.children.push(element('p', [concealed(differing.join('\n\n'), 'layer')]));
  return tree;
}

function adopt(layer: TreeElement, drawn: TreeElement, pages: ReadPage[]): TreeElement | undefined {
  const runningHeads = new Set(pages.flatMap(marginBlocksOf).map((block) => keyOfText(textOfBlock(block))));
  const passages = passagesOf(layer);
  const partners = matchPassages(passages, passagesOf(drawn), runningHeads);
  if (!partners || !hasOnlyOwnLinks(layer, drawn, pages)) return undefined;

  const unmatched = new Set<TreeNode>(
    passages.map(({ node }) => node).filter((node) => !partners.has(node) && node.tagName !== 'tr'),
  );
  prune(layer, unmatched);
  // The guard removes flagged text that is unseen, and the layer's copy of such text must be no safer.
  for (const [node, partner] of partners) {
    const unseen = leavesOf(partner).find((leaf) => leaf.type === 'text' && leaf.unseen);
    for (const leaf of leavesOf(node)) if (leaf.type === 'text' && unseen?.type === 'text') leaf.unseen = unseen.unseen;
  }
  const hidden = leavesOf(drawn).filter((leaf) => leaf.type === 'concealed');
  return element('div', [...withPageBreaks(layer, drawn, partners), ...hidden.map((leaf) => element('p', [leaf]))]);
}

function hasOnlyOwnLinks(layer: TreeElement, drawn: TreeElement, pages: ReadPage[]): boolean {
  const own = [
    ...pages.flatMap((page) => page.links),
    ...passagesOf(drawn).flatMap(({ node }) => textOf(node).match(/https?:\S*[^\s.,;)]/g) ?? []),
  ];
  const known = new Set(own.map((address) => URL.parse(address)?.href ?? address));
  return findAll(layer, (node) => node.tagName === 'a').every(({ properties: { href = '' } }) =>
    known.has(URL.parse(href)?.href ?? href),
  );
}

/** The layer's blocks, with each page's mark before the first block that starts on that page. */
function withPageBreaks(layer: TreeElement, drawn: TreeElement, partners: Map<TreeElement, TreeElement>): TreeNode[] {
  const breaks: TreeNode[] = [];
  const breaksBefore = new Map<TreeElement | undefined, number>();
  for (const block of drawn.children) {
    if (block.type !== 'element') continue;
    if (block.tagName === 'page-break') breaks.push(block);
    for (const { node } of passagesOf(block)) breaksBefore.set(node, breaks.length);
  }
  let written = 0;
  const blocks = layer.children.flatMap((block) => {
    const first = block.type === 'element' ? passagesOf(block)[0] : undefined;
    const due = breaks.slice(written, breaksBefore.get(first && partners.get(first.node)) ?? 0);
    written += due.length;
    return [...due, block];
  });
  return [...blocks, ...breaks.slice(written)];
}

function prune(parent: TreeElement, unwanted: ReadonlySet<TreeNode>): void {
  parent.children = parent.children.filter((child) => !unwanted.has(child));
  for (const child of parent.children) if (child.type === 'element') prune(child, unwanted);
}

function leavesOf(node: TreeNode): TreeNode[] {
  return node.type === 'element' ? node.children.flatMap(leavesOf) : [node];
}
