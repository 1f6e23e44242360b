import { element, type TreeElement } from '../../clip/tree.ts';
import { stripUnseen } from '../../guard/characters.ts';
import { writeMarkdown } from '../../markdown/write.ts';
import { parseMarkdown } from './parse-markdown.ts';

/**
 * What a layer of Pith's own is checked against: the pages, each by itself, written and parsed again. The writer
 * renumbers items, flattens spanning cells and cleans addresses, and this way both sides have been through it.
 */
export function asOwnLayer(pages: TreeElement[]): TreeElement {
  const markdown = writeMarkdown(element('div', pages), { links: true, images: false, tables: 'grid' });
  return parseMarkdown(stripUnseen(markdown).text);
}
