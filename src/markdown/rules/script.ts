import { find, textOf, type TreeElement } from '../../clip/tree.ts';
import type { Flow } from '../flow.ts';

const PLAIN = '0123456789+-−–=()ni';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿⁱ';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₙᵢ';

/** Ordinal endings, signs and bracketed citations read the same on the line. */
const NEEDS_NO_RAISING = /^(?:st|nd|rd|th|[®™©†‡§*°$€£¥]+|\[.*\])?$/;

/** Superscripts and subscripts, in Unicode where it has the characters. */
export function script(node: TreeElement, flow: Flow): void {
  const whole = textOf(node);
  const value = whole.trim();
  if (NEEDS_NO_RAISING.test(value)) return flow.write(node.children);

  const alphabet = node.tagName === 'sup' ? RAISED : LOWERED;
  const shifted = value.split('').map((character) => alphabet[PLAIN.indexOf(character)]);
  if (shifted.every(Boolean) && !find(node, ({ tagName }) => tagName === 'sup' || tagName === 'sub')) {
    const link = find(node, ({ tagName }) => tagName === 'a');
    const children = [{ type: 'text' as const, value: whole.replace(value, shifted.join('')) }];
    return flow.write(link ? [{ ...link, children }] : children);
  }

  if (whole.startsWith(' ')) flow.text(' ');
  flow.span('syntax', `<${node.tagName}>${flow.insideSpan(node.children)}</${node.tagName}>`);
  if (whole.endsWith(' ')) flow.text(' ');
}
