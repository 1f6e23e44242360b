import { concealed, element, type TreeElement, type TreeNode } from '../clip/tree.ts';

/** What select-all would copy: a line for each block and a tab after each cell, and nothing that is concealed. */
export function plainTextOf(node: TreeNode): string {
  if (node.type !== 'element') return node.type === 'text' ? node.value : '';
  const words = node.children.map(plainTextOf).join('');
  if (node.tagName === 'td' || node.tagName === 'th') return `${words.trimEnd()}\t`;
  return node.block && words ? `${words.trimEnd()}\n` : words;
}

/** Every text under a node, with the descriptions of pictures and what is concealed. */
export function textsOf(node: TreeNode): string[] {
  if (node.type !== 'element') return [node.value];
  const texts = node.children.flatMap(textsOf);
  if (node.properties.alt) texts.push(` ${node.properties.alt} `);
  if (node.block) texts.push('\n');
  return texts;
}

/** A block of hidden words, which the guard removes and reports. */
export function hiddenBlock(words: string): TreeElement {
  return element('p', [concealed(words.trim(), 'not-rendered')]);
}
