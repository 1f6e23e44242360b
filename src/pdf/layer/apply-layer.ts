import { concealed, element, findAll, textOf, type TreeElement, type TreeNode } from '../../clip/tree.ts';
import { composePages } from '../compose/compose-tree.ts';
import { textOfBlock } from '../layout/blocks.ts';
import type { ReadPage } from '../read-page.ts';
import { marginBlocksOf } from '../roles/running-heads.ts';
import { matchPassages } from './match.ts';
import { asOwnLayer } from './own-layer.ts';
import { parseMarkdown } from './parse-markdown.ts';
import { keyOfText, passagesOf } from './passages.ts';

/**
 * The tree of the first layer that says what the pages show, or else the drawn tree. Layers that say something else
 * are reported as concealed, unless only some pages were read: then a layer of the whole file is bound to differ.
 */
export function applyLayer(drawn: TreeElement, layers: string[], pages: ReadPage[], isWhole: boolean): TreeElement {
  const own = pages.some((page) => page.carrier === 'own') ? asOwnLayer(composePages(pages)) : undefined;
  const trees = layers.map((markdown) => {
    const layer = parseMarkdown(markdown);
    // Pith's own layer has no structure that the drawn tree lacks, and is cut at the end of each page.
    if (own) return partnersOf(layer, own, pages) && drawn;
    return adopt(layer, drawn, pages);
  });
  const tree = trees.find(Boolean) ?? drawn;
  const differing = layers.filter((_, index) => !trees[index]);
  if (isWhole && differing.length > 0) tree.children.push(element('p', [concealed(differing.join('\n\n'), 'layer')]));
  return tree;
}

function partnersOf(
  layer: TreeElement,
  drawn: TreeElement,
  pages: ReadPage[],
): Map<TreeElement, TreeElement> | undefined {
  if (!hasOnlyOwnLinks(layer, drawn, pages)) return undefined;
  const runningHeads = new Set(pages.flatMap(marginBlocksOf).map((block) => keyOfText(textOfBlock(block))));
  return matchPassages(passagesOf(layer), passagesOf(drawn), runningHeads);
}

function adopt(layer: TreeElement, drawn: TreeElement, pages: ReadPage[]): TreeElement | undefined {
  const partners = partnersOf(layer, drawn, pages);
  if (!partners) return undefined;

  const unmatched = new Set<TreeNode>(
    passagesOf(layer)
      .map(({ node }) => node)
      .filter((node) => !partners.has(node) && node.tagName !== 'tr'),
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
    ...addressesIn(drawn),
    ...passagesOf(drawn).flatMap(({ node }) => textOf(node).match(/https?:\S*[^\s.,;)]/g) ?? []),
  ];
  const known = new Set(own.map((address) => URL.parse(address)?.href ?? address));
  return addressesIn(layer).every((address) => known.has(URL.parse(address)?.href ?? address));
}

function addressesIn(tree: TreeElement): string[] {
  return findAll(tree, (node) => node.tagName === 'a').map(({ properties: { href = '' } }) => href);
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
