import { element as make, text, type TreeElement, type TreeNode } from '../../clip/tree.ts';
import { propertiesOf } from './attributes.ts';
import { plainTagName } from './describe.ts';
import { isElement, isText, NOT_CONTENT } from './flat-tree.ts';
import { collapse } from './runs.ts';

// A page whose scripts have not run, because they are slow, blocked or were never saved, shows next to nothing. What it
// holds ready is then all that there is to read. Nobody has seen that text, so the guard removes any that it flags.

/** A page that shows less is blank but for a notice, such as "Loading". */
export const MAX_BLANK_LENGTH = 200;
/** Less than this is a plea to turn scripts on, or a dialog, and not the page's content. */
export const MIN_CONTENT_LENGTH = 1000;

const MAX_DEPTH = 100;
const BLOCK_TAG = /^(?:article|section|main|header|footer|nav|aside|figure|figcaption|t(?:head|body|foot))$/;

/** The page's main part or main heading, and the elements around it: whatever may be hiding the whole page. */
export function veilsOf(document: Document): Element[] {
  const veils: Element[] = [];
  for (
    let node: Element | null = document.querySelector('h1') ?? document.querySelector('main, [role=main], article');
    node;
    node = node.parentElement
  )
    veils.push(node);
  return veils;
}

/** The version of the page that is offered to browsers without scripts. */
export function fallbackOf(document: Document): TreeElement {
  // Where scripts are on, the parser keeps that markup as text.
  const sources = [...document.querySelectorAll('body noscript')].map((noscript) =>
    noscript.firstElementChild ? noscript.innerHTML : noscript.textContent,
  );
  const inert = new DOMParser().parseFromString(sources.join('\n'), 'text/html');
  inert.head.prepend(Object.assign(inert.createElement('base'), { href: document.baseURI }));
  return make('div', copyChildren(inert.body, 0, false));
}

function copyChildren(parent: Element, depth: number, inCode: boolean): TreeNode[] {
  return [...parent.childNodes].flatMap((node): TreeNode | TreeNode[] => {
    if (isText(node)) return text(collapse(node.data, inCode ? 'preserve' : 'collapse'), 'fallback');
    if (
      !isElement(node) ||
      NOT_CONTENT.has(node.localName) ||
      node.matches('[hidden], [style*=none], input, textarea, select')
    )
      return [];
    if (node.localName === 'br') return text('\n');
    const tagName = plainTagName(node.localName);
    const children =
      depth < MAX_DEPTH
        ? copyChildren(node, depth + 1, inCode || tagName === 'pre')
        : [text(node.textContent, 'fallback')];
    const copy = make(tagName, children, propertiesOf(node));
    return { ...copy, block: copy.block || BLOCK_TAG.test(tagName) };
  });
}
