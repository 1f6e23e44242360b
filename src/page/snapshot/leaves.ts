import { concealed, element as make, type Properties } from '../../clip/tree.ts';
import { boxOf, showsIn } from './box.ts';
import type { Copier } from './copier.ts';
import { fieldValue } from './field.ts';
import { isText } from './flat-tree.ts';
import { readFormula } from './formula.ts';
import { whiteSpaceOf } from './lettering.ts';
import type { Level } from './level.ts';
import { collapse } from './runs.ts';
import type { View } from './view.ts';

/** False when the element turns out to have no source, and so is read as ordinary text. */
export function addFormula(element: Element, outer: Level, copier: Copier): boolean {
  const formula = readFormula(element);
  if (!formula) return formula === null;
  const copy = { ...make('math', [], { mathml: formula.mathml }), block: formula.display };
  copier.append(copy, outer, element);
  // A script has no box, so it is judged by the drawing before it, or else by its parent.
  const drawn = element.localName === 'script' ? (element.previousElementSibling ?? outer.view.element) : element;
  const view = drawn.checkVisibility() ? outer.view : { ...outer.view, laidOut: false };
  copier.addRun(
    drawn,
    formula.tex ?? '…',
    { ...outer, copy, view, inCode: true, selected: !copy.unselected },
    'source',
  );
  copier.breakRun();
  return true;
}

export function addImage({ src, alt }: Pick<Properties, 'src' | 'alt'>, { view, copy }: Level): void {
  if (!src && !alt) return;
  if (!isShown(view)) {
    if (alt) copy.children.push(concealed(alt, 'not-rendered'));
  } else if (copy.id === view.order) {
    copy.tagName = 'img';
    Object.assign(copy.properties, { src, alt });
  } else {
    copy.children.push(make('img', [], { src, alt }));
  }
}

export function addField(level: Level, copier: Copier): void {
  const { view, copy } = level;
  const value = fieldValue(view.element, view.style);
  // A selection that reaches a field takes its whole value.
  if (value.trim()) copier.addRun(view.element, ` ${value} `, { ...level, selected: !copy.unselected });
  if (copy.id === view.order) copy.tagName = 'field';
}

/** Whether a picture or a frame can be seen. One that has not loaded may have no size yet, so only its place is tested. */
export function isShown({ element, area, spills, folds, frame, visibility, effects, laidOut }: View): boolean {
  if (visibility === 'hidden' || effects.opacity <= 0.1) return false;
  if (!laidOut || spills) return true;
  const { left, top, right, bottom } = boxOf(element);
  const box = { left, top, right: Math.max(right, left + 8), bottom: Math.max(bottom, top + 8) };
  return showsIn(box, area) || (folds !== undefined && frame.controls.canOpen(folds.element));
}

const PRICE_CLASS = /price|amount|cost|currency/i;

/** Adds a bare number together with the currency sign that a style sheet draws before or after it. */
export function addDrawnPrice(level: Level, { className }: Properties, copier: Copier): void {
  const { view, next: source } = level;
  if (!className || !PRICE_CLASS.test(className) || level.assigned) return;
  if (!source || !isText(source) || source.nextSibling || !/^\s*\d[\d\s.,]*$/.test(source.data)) return;
  const [before, after] = [drawnSign(view.element, '::before'), drawnSign(view.element, '::after')];
  if (!before && !after) return;
  const value = collapse(source.data, whiteSpaceOf(view));
  copier.addRun(
    source,
    value.replace(value.trim(), (number) => before + number + after),
    level,
  );
  level.next = null;
}

function drawnSign(element: Element, pseudo: string): string {
  const { content, display } = getComputedStyle(element, pseudo);
  return (display !== 'none' && /^"(\s?[A-Z]{0,2}\p{Sc}\s?)"$/u.exec(content)?.[1]) || '';
}

/** An icon font draws a word such as "arrow_forward" as one glyph. */
export function isIconGlyph({ element, style }: View, { className }: Properties): boolean {
  if (!className || !(className.includes('icon') || className.includes('symbol')) || element.firstElementChild)
    return false;
  const isLigature = /^\s*[a-z\d_]{2,40}\s*$/.test(element.textContent);
  return isLigature && (/icons|symbols/i.test(style.fontFamily) || /material-(?:icons|symbols)/.test(className));
}
