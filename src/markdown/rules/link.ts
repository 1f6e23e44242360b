import { cleanAddress } from '../../clip/address.ts';
import type { TreeElement } from '../../clip/tree.ts';
import type { Flow } from '../flow.ts';
import { type Link, writeParagraph } from '../paragraph.ts';

export function link(node: TreeElement, flow: Flow): void {
  const mark = linkTo(node, flow);
  if (mark) flow.writeMarked(node.children, mark);
  else flow.write(node.children);
}

export function linkTo({ properties: { href } }: TreeElement, flow: Flow): Link | undefined {
  const destination = flow.context.links && !flow.inLink ? destinationOf(href) : undefined;
  return destination ? { destination, written: false } : undefined;
}

export function image({ properties: { src, alt = '', decorative } }: TreeElement, flow: Flow): void {
  const description = alt.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim();
  const destination = flow.context.images ? destinationOf(src) : undefined;
  if (destination) return flow.span('syntax', `![${label(description)}](${destination})`);
  if (!description || decorative) return;
  // An icon has no address, and its name is all that it says.
  if (flow.inLink || src === undefined) flow.text(` ${description} `);
  else flow.span('syntax', `[Image: ${label(description)}]`);
}

function label(description: string): string {
  const value = description.replaceAll('[', '(').replaceAll(']', ')').replaceAll('`', "'");
  return writeParagraph([{ kind: 'text', value, marks: [] }], 'part');
}

function destinationOf(address: string | undefined): string | undefined {
  const cleaned = address && cleanAddress(address);
  if (!cleaned || !/[ <>`\\();]/.test(cleaned)) return cleaned || undefined;
  const hasBalancedParentheses = !/[()]/.test(cleaned.replaceAll(/\([^()]*\)/g, ''));
  return cleaned
    .replaceAll(hasBalancedParentheses ? /[ <>`\\]/g : /[ <>`\\()]/g, percentEncode)
    .replaceAll(/&(?=#?\w+;)/g, '\\&');
}

function percentEncode(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
}
