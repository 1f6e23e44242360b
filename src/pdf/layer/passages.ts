import type { TreeElement, TreeNode } from '../../clip/tree.ts';

/** A paragraph, heading, listing or table row, with its words in a form that layout does not change. */
export interface TreePassage {
  node: TreeElement;
  key: string;
}

const PASSAGE_TAG = /^(?:h[1-6]|p|pre|tr|note)$/;
/** Letters, digits, the symbols and invisible characters that can spell words, and the signs that change what a number means. */
const SIGNIFICANT = /[\p{L}\p{M}\p{N}\p{Sc}\p{So}\p{Cf}%]+|(?<=\d)[.,](?=\d)|(?<![\p{L}\p{N}])-(?=\d)/gu;

/** Spaces are left out, because the ends of lines and the edges of cells blur them. */
export function keyOfText(value: string): string {
  return value.normalize('NFKC').replaceAll('−', '-').match(SIGNIFICANT)?.join('') ?? '';
}

/** A tree's passages in order. The number of an item counts as its first word. */
export function passagesOf(root: TreeElement): TreePassage[] {
  const passages: TreePassage[] = [];
  let label = '';
  const visit = (node: TreeElement): void => {
    if (PASSAGE_TAG.test(node.tagName)) {
      passages.push({ node, key: keyOfText(label + wordsOf(node)) });
      label = '';
      return;
    }
    let number = (node.properties.start ?? 1) - 1;
    for (const child of node.children) {
      if (child.type !== 'element') continue;
      if (node.tagName === 'ol') label += `${(number = child.properties.start ?? number + 1)} `;
      visit(child);
    }
  };
  visit(root);
  return passages;
}

function wordsOf(node: TreeNode): string {
  if (node.type !== 'element') return node.type === 'text' ? node.value : '';
  const words = (node.properties.note ?? '') + node.children.map(wordsOf).join('');
  return node.block ? `${words} ` : words;
}
