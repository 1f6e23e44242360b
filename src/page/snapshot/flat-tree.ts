/** Opens a shadow root. Only an extension can open a closed one. */
export type ShadowOpener = (host: Element) => ShadowRoot | null;

// Reading these from `Node` for each of a page's nodes takes a measurable time.
const [ELEMENT_NODE, TEXT_NODE, CDATA_SECTION_NODE] = [1, 3, 4];

// `instanceof` fails for the nodes of a frame, which have constructors of their own.
export function isElement(node: Node): node is Element {
  return node.nodeType === ELEMENT_NODE;
}

export function isText(node: Node): node is Text {
  return node.nodeType === TEXT_NODE || node.nodeType === CDATA_SECTION_NODE;
}

export function isTag<Name extends keyof HTMLElementTagNameMap>(
  node: Element,
  name: Name,
): node is HTMLElementTagNameMap[Name] {
  return node.localName === name && node.namespaceURI === 'http://www.w3.org/1999/xhtml';
}

export function isShadowRoot(node: Node): node is ShadowRoot {
  return node.nodeType === Node.DOCUMENT_FRAGMENT_NODE && 'host' in node;
}

/** The document in a frame, unless it is another site's. */
export function frameDocument(element: Element): Document | null {
  return isTag(element, 'iframe') || element.localName === 'frame' ? Reflect.get(element, 'contentDocument') : null;
}

/** Elements whose content is never text for the reader. */
export const NOT_CONTENT = new Set(
  'head script style template noscript link meta title desc defs symbol metadata audio datalist rp map'.split(' '),
);

/** An element's children as they are rendered: those of its shadow root, or those assigned to a slot. */
function renderedChildren(parent: Element, openShadow: ShadowOpener): Node[] {
  if (isTag(parent, 'slot')) {
    const assigned = parent.assignedNodes();
    if (assigned.length > 0) return assigned;
  }
  const children: Node[] = [];
  for (let child = (openShadow(parent) ?? parent).firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

const PHRASING = /^(?:span|a|b|i|u|s|em|strong|font|code|small|mark|su[bp])$/;

/** All the words under an element that is not rendered, a line for each block. Fields are left out: they hold secrets. */
export function hiddenTextOf(root: Element, openShadow: ShadowOpener): string {
  let value = '';
  const pending: (Node | string)[] = [root];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (typeof next === 'string') value += next;
    else if (isText(next)) value += next.data.replaceAll(/\s+/g, ' ');
    else if (isElement(next) && !NOT_CONTENT.has(next.localName) && next.localName !== 'textarea') {
      if (!PHRASING.test(next.localName)) {
        value += '\n';
        pending.push('\n');
      }
      for (const child of renderedChildren(next, openShadow).toReversed()) pending.push(child);
    }
  }
  return value.replaceAll(/\s{2,}/g, (space) => (space.includes('\n') ? '\n' : ' ')).trimStart();
}
