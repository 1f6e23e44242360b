import { boxOf, heightOf, widthOf } from './box.ts';
import type { View } from './view.ts';

const NOT_A_DOCUMENT =
  /(?<![a-z])(?:ads?|adv|advert\w*|aswift|doubleclick|googlesyndication|sponsor\w*|recaptcha|hcaptcha|turnstile|consent|youtube(?:-nocookie)?|vimeo|player|video)(?![a-z])/i;

/** The share of the window that an element would fill. */
export function shareOfWindow({ element, frame: { viewport } }: View): number {
  const box = boxOf(element);
  return (widthOf(box) * heightOf(box)) / (viewport.right * viewport.bottom || Infinity);
}

/** Whether a frame that cannot be read may hold text that the reader came for, unlike an advert or a video. */
export function mayHoldText({ element }: View): boolean {
  const box = boxOf(element);
  const described = ['src', 'data', 'id', 'name', 'class', 'title'].map((name) => element.getAttribute(name)).join(' ');
  return widthOf(box) >= 280 && heightOf(box) >= 120 && !NOT_A_DOCUMENT.test(described);
}

/** A canvas that the page is drawn on, unlike a chart or a backdrop. */
export function isCanvasDocument(view: View): boolean {
  const isBackdrop = view.style.pointerEvents === 'none' || Number(view.style.zIndex) < 0;
  return shareOfWindow(view) >= 0.3 && !isBackdrop;
}

/** Whether a list says that it has more rows than are in the page. */
export function declaresMoreRows(element: Element, attribute: string, declared: number): boolean {
  const present =
    attribute === 'aria-rowcount'
      ? element.querySelectorAll('tr, [role=row]').length
      : (
          element.closest('[role=list], [role=feed], [role=listbox], [role=tree], ul, ol') ?? element.parentElement
        )?.querySelectorAll('[aria-setsize]').length;
  // A carousel declares its size too, but does not fill the window.
  const isLong = attribute === 'aria-rowcount' || heightOf(boxOf(element.parentElement ?? element)) > innerHeight / 2;
  return isLong && (declared === -1 || declared > (present ?? Infinity));
}

/** Whether a script has reserved room in a list for rows that it has not rendered. */
export function reservesRoom({ element, frame }: View): boolean {
  if (element.childElementCount < 4) return false;
  const holders = [
    element,
    element.parentElement,
    element.firstElementChild,
    element.lastElementChild,
    element.previousElementSibling,
    element.nextElementSibling,
  ];
  const sizer = holders.find((holder) =>
    /(?:height|padding[\w-]*): ?(?:0px )*\d{4,}/.test(holder?.getAttribute('style') ?? ''),
  );
  if (!sizer) return false;
  const rows = [...element.children].filter((child) => child.textContent.trim()).map(boxOf);
  const filled = rows.reduce((sum, row) => sum + heightOf(row), 0);
  const unfilled =
    heightOf(boxOf(sizer)) - (sizer.contains(element) ? filled : sizer.textContent.trim() ? Infinity : 0);
  return rows.length >= 3 && unfilled > Math.max(frame.viewport.bottom, filled / 2);
}
