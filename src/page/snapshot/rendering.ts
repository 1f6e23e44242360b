import type { ConcealedReason } from '../../clip/tree.ts';
import { coloursIn, parseColour } from './colour.ts';
import { fadesIn } from './fade.ts';
import type { View } from './view.ts';

// Whether an element is painted at all, and how faintly.

/** Fainter text may be on its way in, and so is not judged by its colour. */
const FAINT = 0.35;

function openPanel(view: View): boolean {
  if (view.inMenu || !view.frame.controls.canOpen(view.element)) return false;
  view.unseen = 'panel';
  return true;
}

/** Marks a hidden element as unseen if it can be opened or will fade in, and says whether it has. */
export function excuse(view: View): boolean {
  if (openPanel(view)) return true;
  if (!fadesIn(view.element, view.style, view.frame.viewport)) return false;
  view.unseen ??= 'fade-in';
  return true;
}

export function applyRendering(view: View): ConcealedReason | undefined {
  const { style, display } = view;
  const skipping = display === 'inline' ? 'visible' : style.contentVisibility;
  if (display === 'none' || skipping === 'hidden') {
    if (!openPanel(view)) return 'not-rendered';
    view.laidOut = false;
  }
  if (view.frame.hasCollapsedColumn && display === 'table-cell' && view.laidOut && view.element.clientWidth === 0)
    return 'not-rendered';
  // Until it is scrolled to, such a box has a stand-in size, and so have its ancestors.
  if (skipping === 'auto') view.area = { ...view.area, bottom: Infinity };

  const { visibility } = style;
  view.frame.hasCollapsedColumn ||= visibility === 'collapse' && display.startsWith('table-column');
  if (visibility === 'visible') view.visibility = 'visible';
  else if (view.visibility === 'visible') view.visibility = excuse(view) ? 'excused' : 'hidden';
  return undefined;
}

export function applyEffects(view: View): ConcealedReason | undefined {
  const { style, effects } = view;
  const { filter, mixBlendMode, maskImage } = style;
  let opacity = Number(style.opacity);
  if (maskImage !== 'none') opacity *= throughMask(view, maskImage);
  if (opacity < FAINT && excuse(view)) opacity = 1;
  if (opacity === 0) return 'transparent';
  if (opacity === 1 && filter === 'none' && mixBlendMode === 'normal') return undefined;

  const blur = Number(/blur\(([\d.]+)/.exec(filter)?.[1] ?? 0);
  // A spoiler is its own control.
  if (blur > 0 && view.element.matches('[role=button], [aria-expanded]')) view.unseen = 'panel';
  else if (blur > 0 && !excuse(view)) view.blur += blur;
  const colourFilters = filter.match(
    /(?:opacity|brightness|contrast|invert|grayscale|sepia|saturate|hue-rotate)\([^()]*\)/g,
  );
  view.effects = {
    opacity: effects.opacity * opacity,
    filter: [...(colourFilters ?? []), effects.filter].join(' ').trim(),
    blend: mixBlendMode === 'normal' ? effects.blend : mixBlendMode,
  };
  return undefined;
}

/** The most that a mask lets through. */
function throughMask(view: View, image: string): number {
  if (/^0(?:px|%)|\s0(?:px|%)$/.test(view.style.maskSize)) return 0;
  if (!image.includes('url(')) return Math.max(...coloursIn(image).map((colour) => parseColour(colour)[3]), 0);
  view.isStencilled = true;
  return 1;
}
