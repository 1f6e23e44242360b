export interface Formula {
  tex?: string;
  mathml?: string;
  display: boolean;
}

const CONTAINER_CLASS = /(?:^|\s)(?:katex|mwe-math-element|MathJax(?:_\w+)?)(?:\s|$)/;
const TEX_ATTRIBUTES = ['data-latex', 'data-tex', 'data-math'];
const TEX_SCRIPT = 'script[type^="math/tex"]';

/** Whether an element draws one formula, which is then read from its source and not from its glyphs. */
export function isFormula(element: Element, tagName: string, className: string | undefined): boolean {
  if (tagName === 'math' || tagName === 'mjx-container') return true;
  if (tagName === 'script') return element.matches(TEX_SCRIPT);
  return className !== undefined && CONTAINER_CLASS.test(className);
}

/** The source of a formula. Null when a neighbour holds it, and undefined when there is none. */
export function readFormula(element: Element): Formula | null | undefined {
  if (element.localName === 'script') {
    return { tex: element.textContent, display: element.getAttribute('type')?.includes('display') ?? false };
  }
  // MathJax 2 puts a preview, then the drawing, then the script.
  const next = element.nextElementSibling;
  if (element.matches('[class*=MathJax]')) {
    if (next?.matches(TEX_SCRIPT)) return null;
    if (element.classList.contains('MathJax_Preview') && next?.matches('[class*=MathJax]')) return null;
  }

  const math = element.localName === 'math' ? element : element.querySelector('math');
  const display =
    math?.getAttribute('display') === 'block' ||
    element.getAttribute('display') === 'true' ||
    element.closest('.katex-display, .MathJax_Display') !== null;
  const holder = element.querySelector('[data-latex]') ?? element.closest('[data-latex], [data-tex], [data-math]');
  const tex =
    math?.querySelector('annotation[encoding*="tex" i]')?.textContent ??
    TEX_ATTRIBUTES.map((name) => holder?.getAttribute(name)).find(Boolean) ??
    math?.getAttribute('alttext') ??
    element.querySelector('img')?.alt;
  if (tex?.trim()) return { tex, display };
  if (math) return { mathml: new XMLSerializer().serializeToString(math), display };
  const drawing = element.querySelector('mjx-math, [data-mml-node=math]');
  return drawing ? { mathml: mathmlOf(drawing), display } : undefined;
}

/** MathJax 3 names each part of its drawing after the MathML element, and each glyph by its code point. */
function mathmlOf(drawn: Element): string {
  const code = drawn.getAttribute('data-c') ?? /\bmjx-c([\dA-F]+)/.exec(drawn.getAttribute('class') ?? '')?.[1];
  if (code) return `&#${String.fromCodePoint(Number.parseInt(code, 16)).normalize('NFKC').codePointAt(0)};`;
  const name = drawn.getAttribute('data-mml-node') ?? drawn.localName.replace('mjx-', '');
  // The sign of a root is drawn as a child, though MathML implies it.
  const isRadical = (child: Element): boolean =>
    child.localName === 'mjx-surd' ||
    (/sqrt|root/.test(name) && child.querySelector(':scope > [data-c="221A"]') !== null);
  const parts = [...drawn.children]
    .filter((child) => !isRadical(child))
    .map(mathmlOf)
    .filter(Boolean);
  // A stack of scripts is drawn from the top, and MathML lists it from the bottom.
  const content = (name === 'script' ? parts.toReversed() : parts).join('');
  if (/^texatom$/i.test(name)) return `<mrow>${content}</mrow>`;
  return /^m[a-z]+$/.test(name) && name !== 'mid' ? `<${name}>${content}</${name}>` : content;
}
