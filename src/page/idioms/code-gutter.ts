import { hasClass, isTag, shortText, textStart } from '../../clip/inspect.ts';
import { childElements, find, findAll, type TreeElement, visit } from '../../clip/tree.ts';
import { erase, prefix } from './edit.ts';

const NUMBER_CLASS = /line-?_?n(?:o|um)|gutter|(?:^|[\s_-])(?:lnt?|lno|nums?)(?:$|[\s_-])/i;
const CODE_CLASS = /(?:^|[\s_-])(?:code|source|src)(?:$|[\s_-])/i;
const CHANGES = [
  { sign: '+', pattern: /(?:^|[\s_-])(?:addition|added|inserted)(?:$|\s)/ },
  { sign: '-', pattern: /(?:^|[\s_-])(?:deletion|deleted|removed)(?:$|\s)/ },
];

export function isCode(node: TreeElement): boolean {
  return node.tagName === 'pre' || node.properties.layout === 'code';
}

/** Removes line numbers, whether they stand in a table, in a column beside the code, or at the start of each line. */
export function codeGutter(root: TreeElement): void {
  removeGutters(root, false);
}

function removeGutters(parent: TreeElement, inCode: boolean): void {
  for (const node of parent.children) {
    if (node.type !== 'element') continue;
    if (node.tagName === 'table') unwrapListing(node, inCode);
    if (isCode(node) && !inCode) eraseLineNumbers(node);
    if (node.block && isNumberColumn(node, parent)) erase(node);
    else removeGutters(node, inCode || isCode(node));
  }
}

function countsUp(numbers: readonly number[]): boolean {
  return numbers.every((number, index) => number === (numbers[0] ?? 0) + index);
}

/** The numbers that a node's text begins with, if it holds nothing else. */
function numbersIn(node: TreeElement): number[] | undefined {
  const value = textStart(node, 40);
  if (!/^[\d\s.:|]*$/.test(value)) return undefined;
  return (value.match(/\d+/g) ?? []).slice(0, 6).map(Number);
}

function isNumberColumn(node: TreeElement, parent: TreeElement): boolean {
  if (parent.children.length > 6 || isTag(node, 'td', 'th', 'li')) return false;
  const isNamed = hasClass(node, NUMBER_CLASS);
  if (!isNamed && parent.properties.layout !== 'row') return false;
  const numbers = numbersIn(node);
  if (!numbers?.length || !countsUp(numbers) || (!isNamed && numbers.length < 2)) return false;
  return childElements(parent).some((other) => other !== node && (isCode(other) || find(other, isCode)));
}

function unwrapListing(table: TreeElement, inCode: boolean): void {
  const lines: TreeElement[] = [];
  const firstNumbers: number[] = [];
  for (const row of findAll(table, ({ tagName }) => tagName === 'tr')) {
    const gutters = childElements(row);
    const source = gutters.pop();
    if (!source || gutters.length === 0 || source.tagName === 'th') return;
    const numbers = gutters.map(numbersIn);
    if (!numbers.every((some) => some && countsUp(some))) return;
    if (gutters.length === 1) firstNumbers.push(...(numbers[0] ?? []).slice(0, 1));
    lines.push(source);
  }
  const isListing = inCode || lines.some((line) => isCode(line) || hasClass(line, CODE_CLASS) || find(line, isCode));
  if (!isListing || !countsUp(firstNumbers)) return;
  const children = lines.map((line) => ({ ...line, tagName: 'div' }));
  Object.assign(table, { tagName: 'pre', children });
  markChanges(table, children);
}

/** A diff may tell its added and removed lines apart only by colour, or by signs that a style sheet draws. */
function markChanges(listing: TreeElement, lines: readonly TreeElement[]): void {
  const signs = lines.map((line) => CHANGES.find(({ pattern }) => hasClass(line, pattern))?.sign ?? ' ');
  if (signs.every((sign) => sign === ' ')) return;
  listing.properties.language = 'diff';
  const isSigned = lines.every((line, index) => signs[index] === ' ' || textStart(line, 1).charAt(0) === signs[index]);
  if (!isSigned) for (const [index, line] of lines.entries()) prefix(line, signs[index] ?? ' ');
}

function eraseLineNumbers(code: TreeElement): void {
  const marks: TreeElement[] = [];
  visit(code, (node) => {
    if (!node.properties.unselectable && !hasClass(node, NUMBER_CLASS)) return true;
    const isWholeLine = node.block && !node.properties.unselectable && hasClass(node, /^ln$/);
    const isNumber =
      !isWholeLine && (/^\d+[.:|]?$/.test(shortText(node, 8) ?? '') || (numbersIn(node)?.length ?? 0) > 2);
    if (isNumber) marks.push(node);
    return !isNumber;
  });
  for (const mark of marks) erase(mark);
}
