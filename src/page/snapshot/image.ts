import type { Properties } from '../../clip/tree.ts';
import { isTag } from './flat-tree.ts';

const LAZY_SOURCES = [
  'data-src',
  'data-lazy-src',
  'data-original',
  'data-actualsrc',
  'data-srcset',
  'data-lazy-srcset',
];

/** The address and description of a picture, or of a drawing or an icon with a name. Undefined for any other element. */
export function readImage(
  element: Element,
  localName: string,
  role: string | undefined,
): Pick<Properties, 'src' | 'alt'> | undefined {
  if (localName === 'img' && isTag(element, localName)) {
    const isTracker =
      /^[01]$/.test(element.getAttribute('width') ?? '') && /^[01]$/.test(element.getAttribute('height') ?? '');
    return isTracker ? {} : { src: sourceOf(element), alt: element.alt };
  }
  if (localName === 'svg') {
    if (hasDrawnText(element)) return undefined;
    const name = element.getAttribute('aria-label') ?? element.querySelector(':scope > title')?.textContent;
    return { alt: name ?? (fillsCell(element) ? signOf(element) : undefined) };
  }
  if ((localName === 'i' || localName === 'span') && !element.firstChild && fillsCell(element)) {
    const alt = element.getAttribute('aria-label') ?? element.getAttribute('title') ?? signOf(element);
    return alt ? { alt } : undefined;
  }
  const isIcon =
    (role === 'img' || localName === 'i') && !/[\p{L}\p{N}]|\p{Emoji_Presentation}/u.test(element.textContent);
  const alt =
    isIcon && !element.querySelector('img') && (element.getAttribute('aria-label') ?? element.getAttribute('title'));
  return alt ? { alt } : undefined;
}

/** An icon that is all there is in a cell is the cell's value. */
function fillsCell({ parentElement: parent }: Element): boolean {
  const cell = parent?.localName === 'td' ? parent : parent?.parentElement;
  return cell?.localName === 'td' && holdsOne(cell) && holdsOne(parent) && cell.textContent.trim() === '';
}

function holdsOne(element: Element | null): boolean {
  return element?.firstElementChild === element?.lastElementChild;
}

/** The tick or cross that an icon with no name draws. Icon sets agree on what to call them. */
function signOf(icon: Element): string | undefined {
  const drawn = /^"([✓✔✅✗✘✕✖❌×])\ufe0f?"$/.exec(getComputedStyle(icon, '::before').content)?.[1];
  const className = icon.getAttribute('class') ?? '';
  if (drawn) return drawn;
  if (/-(?:check|checkmark|tick)(?:-circle|-lg)?(?:\s|$)/.test(className)) return '✓';
  return /-(?:times|xmark|cross|x)(?:-circle|-lg)?(?:\s|$)/.test(className) ? '✗' : undefined;
}

export function hasDrawnText(svg: Element): boolean {
  return svg.querySelector('text, foreignObject') !== null;
}

/** Until a lazy image loads, its real address waits in another attribute. */
function sourceOf(image: HTMLImageElement): string | undefined {
  const candidates = [
    ...LAZY_SOURCES.map((name) => image.getAttribute(name)),
    image.currentSrc,
    image.getAttribute('src'),
    image.srcset,
  ];
  const source = candidates.find((candidate) => candidate && !candidate.startsWith('data:'));
  return source ? URL.parse(source.trim().replace(/\s+[\d.]+[wx]\b.*$/s, ''), image.baseURI)?.href : undefined;
}
