import { TRANSPARENT } from './colour.ts';
import { isMasked } from './field.ts';
import type { View } from './view.ts';

/** How the letters of an element's own text are drawn. */
export interface Lettering {
  size: number;
  fill: string;
  isSvg: boolean;
  /** Drawn as dots, as a secret is. */
  isMasked: boolean;
}

export function letteringOf(view: View): Lettering {
  if (view.lettering) return view.lettering;
  const { element, style } = view;
  const isSvg = element.namespaceURI === 'http://www.w3.org/2000/svg';
  const fill = isSvg ? svgFill(style) : style.webkitTextFillColor;
  return (view.lettering = { size: Number.parseFloat(style.fontSize), fill, isSvg, isMasked: isMasked(style) });
}

export function whiteSpaceOf(view: View): string {
  return (view.whiteSpace ??= view.style.whiteSpaceCollapse);
}

function svgFill({ fill, fillOpacity }: CSSStyleDeclaration): string {
  if (fill === 'none' || Number(fillOpacity) < 0.1) return TRANSPARENT;
  return fill.startsWith('url') ? 'rgb(128, 128, 128)' : fill;
}
