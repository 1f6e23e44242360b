import { fileURLToPath } from 'node:url';
import type { Reading } from '../../src/clip/reading.ts';
import type { TreeNode } from '../../src/clip/tree.ts';
import { writeMarkdown } from '../../src/markdown/write.ts';
import { readPdf, type PdfOptions } from '../../src/pdf/read-pdf.ts';
import { makePdf, type DrawPage } from './make-pdf.ts';

export const cMapUrl: string = fileURLToPath(new URL('../../node_modules/pdfjs-dist/cmaps/', import.meta.url));

interface Result extends Reading {
  markdown: string;
  plainText: string;
  /** Each as "reason: text". */
  concealed: string[];
  unseen: string[];
}

export async function read(bytes: Uint8Array, options: Partial<PdfOptions> = {}): Promise<Result> {
  const { reading, plainText } = await readPdf(bytes, { cMapUrl, ...options });
  const leaves = leavesOf(reading.tree);
  return {
    ...reading,
    plainText,
    markdown: writeMarkdown(reading.tree, { links: true, images: false }).trim(),
    concealed: leaves.flatMap((leaf) => (leaf.type === 'concealed' ? `${leaf.reason}: ${leaf.value}` : [])),
    unseen: leaves.flatMap((leaf) => (leaf.type === 'text' && leaf.unseen ? `${leaf.unseen}: ${leaf.value}` : [])),
  };
}

export async function markdownOf(...pages: DrawPage[]): Promise<string> {
  return (await read(await makePdf(pages))).markdown;
}

export const blocks = (...parts: string[]): string => parts.join('\n\n');

function leavesOf(node: TreeNode): TreeNode[] {
  return node.type === 'element' ? node.children.flatMap(leavesOf) : [node];
}
