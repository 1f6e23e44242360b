import type { Properties, TreeElement } from '../../clip/tree.ts';
import { holdsEditorLines } from './editor.ts';
import { whiteSpaceOf } from './lettering.ts';
import type { Level } from './level.ts';
import type { View } from './view.ts';

const SYNONYMS = new Map([
  ['b', 'strong'],
  ['i', 'em'],
  ['var', 'em'],
  ['dfn', 'em'],
  ['s', 'del'],
  ['strike', 'del'],
  ['kbd', 'code'],
  ['samp', 'code'],
  ['tt', 'code'],
  ['menu', 'ul'],
  ['dir', 'ul'],
  ['xmp', 'pre'],
  ['listing', 'pre'],
  // Pith's own tags mean something to the writer, and a page must not be able to use them.
  ...['note', 'note-ref', 'page-break', 'verbatim', 'math'].map((tagName): [string, string] => [tagName, 'span']),
]);

const TABLE_DISPLAYS = new Map([
  ['table', 'table'],
  ['table-row', 'row'],
  ['table-cell', 'cell'],
]);

const ALWAYS_BLOCK = new Set('h1 h2 h3 h4 h5 h6 li ul ol table tr td th caption blockquote hr'.split(' '));
const PHRASING = new Set('span a strong em small code sup sub label time font abbr cite img'.split(' '));
const MAX_SCRIPT_LENGTH = 8;
const MONOSPACED = /mono|courier|consolas|menlo|monaco|code/i;

export function plainTagName(localName: string): string {
  return SYNONYMS.get(localName) ?? localName;
}

/** The inert copy of an element, named for what it looks like where CSS and the markup disagree. */
export function describe(view: View, properties: Properties, { view: outer, inCode }: Level): TreeElement {
  const { element, localName, style, display } = view;
  let tagName = plainTagName(localName);
  const isInline = display.startsWith('inline') || display === 'contents' || display.startsWith('ruby');
  const isLifted = !isInline && PHRASING.has(tagName) && (style.float !== 'none' || style.position === 'absolute');
  const block = ALWAYS_BLOCK.has(tagName) || (!isInline && !isLifted) || (localName === 'text' && !inCode);

  if (inCode) {
    if (style.userSelect === 'none') properties.unselectable = true;
    const startsLine = block && !sharesLine(view, outer);
    return { type: 'element', tagName, properties, children: [], block: startsLine, id: view.order };
  }

  if (display === 'inline' && !view.inMenu && element.firstChild) tagName = inlineMeaning(view, tagName);
  // Forums keep the line breaks of prose with a `pre` in an ordinary font.
  if (tagName === 'pre' && !element.querySelector('code') && isProseFont(style.fontFamily)) tagName = 'div';
  if (tagName === 'ol') properties.numbering = style.listStyleType;
  const role = tagName === 'div' || tagName === 'span' ? TABLE_DISPLAYS.get(display) : undefined;
  if (role) properties.role ??= `css-${role}`;
  if (
    (block || tagName === 'code') &&
    !view.inMenu &&
    whiteSpaceOf(view) !== 'collapse' &&
    MONOSPACED.test(style.fontFamily)
  )
    properties.layout = 'code';
  else if (holdsEditorLines(properties)) properties.layout = 'code';
  else if (display === 'grid') properties.gridColumns = style.gridTemplateColumns.match(/px/g)?.length;
  else if (display.startsWith('inline-')) properties.layout = 'box';
  else if (display === 'flex') {
    const { flexDirection } = style;
    if (flexDirection.startsWith('row')) properties.layout = 'row';
    else if (flexDirection === 'column-reverse') properties.upturned = true;
  }
  return { type: 'element', tagName, properties, children: [], block, id: view.order };
}

/** Highlighters lay a line out as a row, whose number and tokens CSS then counts as blocks. */
function sharesLine({ localName, display }: View, outer: View): boolean {
  if (localName !== 'span') return false;
  return (
    display === 'table-cell' ||
    (outer.display.endsWith('flex') && outer.style.flexDirection === 'row' && outer.style.flexWrap === 'nowrap')
  );
}

function isProseFont(family: string): boolean {
  return /serif|system-ui/.test(family) && !MONOSPACED.test(family);
}

/** Style resets and maths renderers raise small text by an offset, and not by `vertical-align: super`. */
function scriptOf({ element, style, folds }: View): 'sup' | 'sub' | undefined {
  const { verticalAlign } = style;
  if (verticalAlign === 'super' || verticalAlign === 'sub') return verticalAlign === 'sub' ? 'sub' : 'sup';
  const isShifted = folds?.element === element;
  if (
    (verticalAlign === 'baseline' && !isShifted) ||
    !element.parentElement ||
    element.textContent.length > MAX_SCRIPT_LENGTH
  )
    return undefined;
  const size = Number.parseFloat(getComputedStyle(element.parentElement).fontSize);
  if (Number.parseFloat(style.fontSize) > size * 0.9) return undefined;
  const lift = verticalAlign.endsWith('top')
    ? size
    : (Number.parseFloat(verticalAlign) || 0) - (Number.parseFloat(style.top) || 0);
  if (Math.abs(lift) < size * 0.15) return undefined;
  return lift > 0 ? 'sup' : 'sub';
}

function inlineMeaning(view: View, tagName: string): string {
  const { element, style } = view;
  // Editors set weight and slant on the element itself. A class that does so is mostly decoration.
  if (tagName === 'strong' && element.hasAttribute('style') && Number(style.fontWeight) < 500) return 'span';
  if (tagName !== 'span' && tagName !== 'font' && tagName !== 'small') return tagName;
  const script = scriptOf(view);
  if (script) return script;
  const declared = element.getAttribute('style') ?? '';
  if (declared.includes('font-weight') && Number(style.fontWeight) >= 600) return 'strong';
  return declared.includes('italic') ? 'em' : tagName;
}
