import type { Element } from '@xmldom/xmldom';
import { shownIn } from '../../clip/symbol-fonts.ts';
import { attribute, child, childrenOf, descendants, flag, wordsIn } from '../xml.ts';

/** Signs that a part has something for `makePlain`. Parsing one that has not would take longer than reading it. */
export const UNREAD_MARKUP: RegExp =
  /[<:](?:sym|noBreakHyphen|ruby|checkBox|ddList)[\s/>]|ascii="(?:Symbol|Wingdings)|sdtContent>\s*<(?:\w+:)?t[rc][\s>]/;

/** Rewrites as plain rows, cells and text what anydoc would drop or misread. */
export function makePlain(root: Element): void {
  for (const control of descendants(root, 'sdt')) {
    const { parentNode } = control;
    if (parentNode?.localName !== 'tbl' && parentNode?.localName !== 'tr') continue;
    const content = child(control, 'sdtContent');
    for (const node of content ? childrenOf(content) : []) parentNode.insertBefore(node, control);
    parentNode.removeChild(control);
  }
  for (const ruby of descendants(root, 'ruby')) unwrapRuby(ruby);
  for (const run of descendants(root, 'r')) {
    const font = attribute(child(run, 'rPr', 'rFonts'), 'ascii');
    for (const node of childrenOf(run)) {
      const shown = textShownBy(node, font);
      if (shown === undefined || !run.ownerDocument) continue;
      const words = run.ownerDocument.createElementNS(run.namespaceURI, 't');
      words.textContent = shown;
      words.setAttribute('xml:space', 'preserve');
      run.insertBefore(words, node);
      if (node.localName !== 'fldChar') run.removeChild(node);
    }
  }
}

function textShownBy(node: Element, font: string | undefined): string | undefined {
  switch (node.localName) {
    case 't': {
      const shown = shownIn(font, wordsIn(node));
      return shown === wordsIn(node) ? undefined : shown;
    }
    case 'sym':
      return shownIn(attribute(node, 'font'), String.fromCharCode(Number(`0x${attribute(node, 'char')}`) || 0xfffd));
    case 'noBreakHyphen':
      return '-';
    case 'fldChar':
      return stateOf(child(node, 'ffData'));
    default:
      return undefined;
  }
}

/** A form's tick boxes and drop-down lists have no text, only a state. */
function stateOf(field: Element | undefined): string | undefined {
  const [box, list] = [child(field, 'checkBox'), child(field, 'ddList')];
  if (box) {
    const state = child(box, 'checked') ?? child(box, 'default');
    return state && (flag(state, 'val') ?? true) ? '☑' : '☐';
  }
  const chosen = Number(attribute(child(list, 'result') ?? child(list, 'default'), 'val') ?? 0);
  return list && attribute(descendants(list, 'listEntry')[chosen], 'val');
}

/** Moves what follows a node in its run to a new run of the same format. */
function endRunAfter(run: Element, node: Element): void {
  if (!node.nextSibling) return;
  const rest = run.cloneNode(false);
  const format = child(run, 'rPr');
  if (format) rest.appendChild(format.cloneNode(true));
  while (node.nextSibling) rest.appendChild(node.nextSibling);
  run.parentNode?.insertBefore(rest, run.nextSibling);
}

/** Keeps the words that a phonetic guide stands over. They take the outer run's format, which may hide them. */
function unwrapRuby(ruby: Element): void {
  const run = ruby.parentElement;
  if (!run) return;
  endRunAfter(run, ruby);
  const base = child(ruby, 'rubyBase');
  const format = child(run, 'rPr');
  const next = run.nextSibling;
  for (const inner of base ? childrenOf(base) : []) {
    const own = child(inner, 'rPr');
    if (format && own) for (const property of childrenOf(format)) own.appendChild(property.cloneNode(true));
    else if (format) inner.insertBefore(format.cloneNode(true), inner.firstChild);
    run.parentNode?.insertBefore(inner, next);
  }
  run.removeChild(ruby);
}
