/** Scrolls to an element, or to the nearest one around it that shows, and outlines it for a moment. */
export function pointOut(target: Element | undefined): void {
  let shown = target ?? null;
  while (shown && !(shown.checkVisibility({ opacityProperty: true }) && shown.getBoundingClientRect().right > 2))
    shown = shown.parentElement;
  shown?.scrollIntoView({ block: 'center' });
  // An animation leaves nothing behind in the page's markup.
  const outline = { outline: '3px solid #d9480f', outlineOffset: '3px' };
  shown?.animate([outline, outline], 4000);
}
