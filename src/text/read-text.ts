import type { Metadata, Reading } from '../clip/reading.ts';
import { element, text, type TreeElement } from '../clip/tree.ts';

/** The guard removes a passage whole, so a log or a line of JSON is taken in pieces of about this length. */
const PIECE = /[^]{1,2000}(?:$|\n|[.。] |",)|[^]{1,2000}\s|[^]{1,2000}/gu;

/** A Reading of text that passes through as it is. Its paragraphs are marked out only for the guard. */
export function readText(source: string, metadata: Metadata): Reading {
  const passages: TreeElement[] = [];
  let fenced = false;
  for (const paragraph of source.replaceAll(/\r\n?/g, '\n').split(/(?<=\n\n)(?!\n)/)) {
    const fences = paragraph.match(/^ {0,3}(?:```|~~~)/gm)?.length ?? 0;
    const tagName = fenced || /^(?:```|~~~|>)/.test(paragraph) ? 'blockquote' : 'p';
    if (fences % 2 === 1) fenced = !fenced;
    for (const piece of paragraph.match(PIECE) ?? []) passages.push(element(tagName, [text(piece)]));
  }
  return { kind: 'text', tree: element('div', [element('verbatim', passages)]), metadata, gaps: [] };
}
