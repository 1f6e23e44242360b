import { hasClass, hasText, isTag, shortText, textStart } from '../../clip/inspect.ts';
import {
  childElements,
  element,
  find,
  findAll,
  isHeading,
  text,
  textOf,
  type TreeElement,
  type TreeNode,
} from '../../clip/tree.ts';
import { isCode } from './code-gutter.ts';
import { commonLanguage, languageOf } from './code-language.ts';
import { erase, eraseAll } from './edit.ts';

const COPY_CONTROL = /copy-?_?(?:button|btn|code|to|icon)|clipboard-?(?:button|btn)|toolbar-item/i;
const NEVER_A_LISTING = new Set(['td', 'th', 'li', 'dt', 'tr', 'tbody', 'table', 'ul', 'field', 'button']);

/** Turns whatever is drawn as a listing into a `pre` that holds only text, with its language. */
export function codeBlock(root: TreeElement): void {
  rewriteListings(root, []);
}

function rewriteListings(parent: TreeElement, ancestors: TreeElement[]): void {
  ancestors.push(parent);
  for (const node of parent.children) {
    if (node.type !== 'element') continue;
    if (isListing(node, parent)) rewrite(node, ancestors.slice(-4).toReversed());
    else rewriteListings(node, ancestors);
  }
  ancestors.pop();
}

function isListing(node: TreeElement, parent: TreeElement): boolean {
  if (node.tagName === 'pre') return true;
  if (node.tagName === 'code') {
    const hasLines =
      textStart(node, 2000).includes('\n') || childElements(node).filter(({ block }) => block).length > 1;
    const standsAlone =
      node.block || (parent.block && parent.children.every((other) => other === node || !hasText(other)));
    return (
      (hasLines && standsAlone) ||
      (node.block && isCode(node) && parent.properties.layout !== 'row' && parent.properties.layout !== 'box')
    );
  }
  if (isHeading(node) || NEVER_A_LISTING.has(node.tagName)) return false;
  return isCode(node) ? !find(node, (inner) => isHeading(inner) || isTag(inner, 'table', 'ul')) : holdsOnlyLines(node);
}

/** Editors and some highlighters make a preformatted element of each line. */
function holdsOnlyLines(node: TreeElement): boolean {
  if (node.children.length < 2) return false;
  let count = 0;
  for (const child of node.children) {
    if (child.type === 'element' && child.block && isLine(child)) count++;
    else if (hasText(child)) return false;
  }
  return count > 1;
}

function isLine(line: TreeElement): boolean {
  if (isCode(line))
    return (line.tagName !== 'pre' || hasClass(line, /line(?!-?n)/i)) && !textStart(line, 400).includes('\n');
  if (line.tagName !== 'div' || line.children.length > 4) return false;
  const filled = line.children.filter(hasText);
  return filled.length === 1 && filled[0]?.type === 'element' && isLine(filled[0]);
}

function rewrite(listing: TreeElement, ancestors: TreeElement[]): void {
  eraseAll(listing, isControl);
  const [code, another] = findAll(listing, ({ tagName }) => tagName === 'code');
  const wrappers = ancestors.filter((outer) => outer.children.length <= 8);
  let language = languageOf([...(code ? [code] : []), listing, ...childElements(listing).slice(0, 1), ...wrappers]);

  // A bar above the code, inside or beside the listing, may hold its language and a button.
  const bars = [
    ...(code && !another
      ? findAll(listing, (node) => node === code || (node.block && !find(node, (inner) => inner === code)))
      : []),
  ];
  for (const bar of [...bars, ...wrappers.slice(0, 2).flatMap(childElements)]) {
    if (bar === code || bar === listing || wrappers.includes(bar) || !isTag(bar, 'div', 'span', 'button')) continue;
    if (shortText(bar, 30) !== undefined)
      eraseAll(element('div', [bar]), (node) => hasClass(node, COPY_CONTROL) || isCopyButton(node));
    const label = /^[\w+#]+$/.exec(shortText(bar, 30) ?? '')?.[0];
    const named = label && bar.properties.role !== 'tab' && commonLanguage(label);
    if (!named || (language && language !== named)) continue;
    language = named;
    erase(bar);
  }

  const children = withPlainSpaces(linesOf(listing));
  Object.assign(listing, { tagName: 'pre', block: true, children, properties: { ...listing.properties, language } });
}

function isCopyButton(node: TreeElement): boolean {
  return node.tagName === 'button' && /copy|复制|コピー/i.test(textOf(node));
}

function isControl(node: TreeElement): boolean {
  const isButton = node.tagName === 'button' || node.properties.role === 'button' || hasClass(node, COPY_CONTROL);
  const label = isButton ? shortText(node, 30) : undefined;
  // Annotated listings make buttons of their own tokens.
  return label !== undefined && (node.block || !hasClass(node, /token|hover|annotation/i));
}

/** The text nodes of a listing, with a line feed wherever a block ends a line. Their marks are kept. */
function linesOf(listing: TreeElement): TreeNode[] {
  const pieces: TreeNode[] = [];
  let lineIsOpen = false;
  let justAddedBreak = false;
  const endLine = (): void => {
    pieces.push(text('\n'));
    lineIsOpen = false;
    justAddedBreak = true;
  };
  const read = (node: TreeNode): void => {
    if (node.type === 'concealed') pieces.push(node);
    else if (node.type === 'text') {
      const last = pieces.at(-1);
      // Markup often has a line feed between lines that CSS has made blocks of.
      if (justAddedBreak && node.value === '\n') justAddedBreak = false;
      else if (node.value) {
        if (last?.type === 'text' && last.unseen === node.unseen && last.unselected === node.unselected)
          last.value += node.value;
        else pieces.push({ ...node });
        lineIsOpen = !node.value.endsWith('\n');
        justAddedBreak = false;
      }
    } else {
      if (node.block && lineIsOpen) endLine();
      if (node.block) justAddedBreak = false;
      for (const child of node.children) read(child);
      if (node.block && (lineIsOpen || (!find(node, ({ block }) => block) && textOf(node) === ''))) endLine();
    }
  };
  for (const child of listing.children) read(child);
  return pieces;
}

/** No-break spaces that lay code out become spaces. One inside a string, in code that has real spaces, is data. */
function withPlainSpaces(pieces: TreeNode[]): TreeNode[] {
  const texts = pieces.filter((piece) => piece.type === 'text');
  const hasRealSpaces = texts.some(({ value }) => value.includes(' '));
  const layoutOrString = hasRealSpaces ? /"[^"\n]{1,200}"|'[^'\n]{1,200}'|\u00a0/g : /\u00a0/g;
  for (const piece of texts) {
    if (!piece.value.includes('\u00a0')) continue;
    piece.value = piece.value.replace(layoutOrString, (match) =>
      match.length === 1 ? ' ' : match.replaceAll(/[ \u00a0]{2,}/g, (run) => ' '.repeat(run.length)),
    );
  }
  return pieces;
}
