import { DOMParser, type Element, type Node, onErrorStopParsing, XMLSerializer } from '@xmldom/xmldom';
import { ClipError } from '../clip/failure.ts';
import { MAX_PARSED_BYTES } from './limits.ts';
import type { Package } from './package.ts';

// Names are matched without their namespace, which differs between Strict and Transitional files.

export function readXml(parts: Package, path: string): Element {
  const source = parts.read(path);
  if (source.length > MAX_PARSED_BYTES) throw new ClipError('file-too-large', path);
  const root = new DOMParser({ onError: onErrorStopParsing }).parseFromString(source, 'text/xml').documentElement;
  if (!root) throw new ClipError('file-damaged', `${path} is empty`);
  return root;
}

export function writeXml(parts: Package, path: string, root: Element): void {
  parts.write(path, new XMLSerializer().serializeToString(root));
}

export function childrenOf(parent: Element): Element[] {
  return Array.from(parent.childNodes).filter(isElement);
}

/** The element reached by taking the first child with each name in turn. */
export function child(parent: Element | undefined, ...names: string[]): Element | undefined {
  return names.reduce((at, name) => at && childrenOf(at).find(({ localName }) => localName === name), parent);
}

export function descendants(root: Element, name: string): Element[] {
  return Array.from(root.getElementsByTagNameNS('*', name));
}

export function attribute(element: Element | undefined, name: string): string | undefined {
  return element && Array.from(element.attributes).find(({ localName }) => localName === name)?.value;
}

/** The value of an on-or-off attribute, if it is given. */
export function flag(element: Element | undefined, name: string): boolean | undefined {
  const value = attribute(element, name);
  return value === undefined ? undefined : !['0', 'false', 'off'].includes(value.trim());
}

/** The words of runs, paragraphs and pictures, in Word's, PowerPoint's or a formula's markup. */
export function wordsIn(element: Element): string {
  if (element.localName === 't') return element.textContent ?? '';
  // A drawing is stored twice, for new and for old programs.
  if (element.localName === 'Fallback') return '';
  const words = (attribute(element, 'descr') ?? '') + childrenOf(element).map(wordsIn).join('');
  return /^(?:p|br|cr|tab|docPr|cNvPr)$/.test(element.localName ?? '') ? `${words} ` : words;
}

/** Makes `source` a child of `parent`, before `next` or at the end. */
export function insertXml(parent: Element, source: string, next: Node | null = null): void {
  const { documentElement } = new DOMParser().parseFromString(source, 'text/xml');
  if (documentElement) parent.insertBefore(documentElement, next);
}

function isElement(node: Node): node is Element {
  return node.nodeType === node.ELEMENT_NODE;
}
