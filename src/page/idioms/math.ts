import { hasClass, hasText, shortText } from '../../clip/inspect.ts';
import { element, text, textOf, type TreeElement, visit } from '../../clip/tree.ts';

const UNRENDERED = /(?:^|\s)(?:math|arithmatex|math-container)(?:\s|$)/;
const MAX_NUMBER_LENGTH = 12;
const FORMULA_IMAGE = /(?:^|[\s_-])(?:math|latex|tex|equation|eeimg)(?:$|[\s_-])/i;

/** Gives every formula as bare TeX, whether the page holds it as a source, as plain text or as an image's alt text. */
export function math(root: TreeElement): void {
  visit(root, adoptFormula);
}

function adoptFormula(node: TreeElement, parent: TreeElement): void {
  const alt = node.tagName === 'img' && node.properties.alt;
  if (
    alt &&
    (hasClass(node, FORMULA_IMAGE) ||
      hasClass(parent, /^math\b/) ||
      /latex\.(?:php|codecogs)/.test(node.properties.src ?? ''))
  ) {
    Object.assign(node, {
      tagName: 'math',
      block: parent.block && hasClass(parent, /^math\b/),
      properties: {},
      children: [text(alt, 'source')],
    });
  }
  if (hasClass(node, UNRENDERED)) adoptUnrendered(node);
  const source = node.tagName === 'math' ? node.children[0] : undefined;
  if (source?.type === 'text') source.value = bareTex(source.value);
}

/** Until its renderer has run, a formula is its TeX between delimiters. */
function adoptUnrendered(node: TreeElement): void {
  const [source, other] = node.children.filter((child) => child.type === 'text' && hasText(child));
  const opening = source && !other && /^\s*(\\[([]|\\begin|\$\$)/.exec(textOf(source))?.[1];
  if (!opening) return;
  const formula = { tagName: 'math', block: opening !== '\\(' };
  if (node.children.length === 1) Object.assign(node, formula);
  // An equation's number stands beside its source.
  else if (node.children.every((child) => child === source || shortText(child, MAX_NUMBER_LENGTH) !== undefined))
    node.children[node.children.indexOf(source)] = { ...element('math', [source]), ...formula };
}

function bareTex(source: string): string {
  const tex = source.trim();
  const wrapped = /^\{\\(?:display|text)style (.*)\}$|^\$\$?([^$]*)\$\$?$|^\\[([](.*)\\[)\]]$/s.exec(tex);
  return wrapped?.slice(1).find(Boolean) ?? tex;
}
