import type { Block } from './blocks.ts';

/** What each piece of a cut block needs around it to be a table or a code block still. */
export interface Frame {
  opening: string;
  closing: string;
}

export const NO_FRAME: Frame = { opening: '', closing: '' };

export function frameOf({ kind, fence, start, end }: Block, markdown: string): Frame {
  const source = markdown.slice(start, end);
  if (kind === 'table') return { opening: /^(?:[^\r\n]*(?:\r\n?|\n)){2}/.exec(source)?.[0] ?? '', closing: '' };
  if (!fence) return NO_FRAME;
  const opening = new RegExp(String.raw`^[^]*?${fence.marker}[^\r\n]*(?:\r\n?|\n)?`).exec(source)?.[0] ?? '';
  // In a list or a quotation the closing fence needs the indentation and the `>`, but not the bullet.
  const margin = opening.slice(0, opening.indexOf(fence.marker)).replaceAll(/[^\s>]/g, ' ');
  return { opening, closing: `\n${margin.split(/[\r\n]/).at(-1)}${fence.marker}` };
}
