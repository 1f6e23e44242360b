import { ClipError } from '../../clip/failure.ts';
import {
  concealed,
  element as make,
  type Properties,
  text,
  type TreeElement,
  type TreeNode,
  type UnseenReason,
} from '../../clip/tree.ts';
import { propertiesOf } from './attributes.ts';
import { boxOf, showsIn } from './box.ts';
import { describe } from './describe.ts';
import { fieldValue, tickOf } from './field.ts';
import {
  hiddenTextOf,
  isElement,
  isTag,
  isText,
  NOT_CONTENT,
  renderedChildren,
  type ShadowOpener,
} from './flat-tree.ts';
import { isFormula, readFormula } from './formula.ts';
import { isCanvasDocument, mayHoldText, reservesRoom, shareOfWindow } from './gaps.ts';
import { readImage } from './image.ts';
import { rootView } from './root-view.ts';
import { collapse, type Run, settle } from './runs.ts';
import type { Selected } from './selection.ts';
import { enter, type View } from './view.ts';

export const MAX_NODES = 2_000_000;

/** Past the first depth, wrappers are left out of the copy, and past the second all elements are. */
const MAX_WRAPPER_DEPTH = 100;
const MAX_DEPTH = 140;

const FIELDS = new Set(['input', 'select', 'textarea']);
const EMBEDS = new Set(['iframe', 'frame', 'embed', 'object']);
const KEPT_WHEN_EMPTY = /^(?:t[dh]|hr|img|input|math)$/;

export interface WalkOptions {
  openShadow: ShadowOpener;
  selected: Selected | undefined;
  /** What site rules and the picker say of the elements that they match. */
  rules: ReadonlyMap<Element, 'keep' | 'drop'>;
}

/** An element that the walk is inside. */
interface Level {
  view: View;
  /** Where its content goes: its own copy, or an ancestor's if it was flattened. */
  copy: TreeElement;
  block: boolean;
  children: Node[];
  next: number;
  depth: number;
  inCode: boolean;
  struck?: boolean;
  selected: boolean;
  whiteSpace?: string;
  /** The view for all but the summary of a closed `details`, or false if it cannot be opened. No style tells of it. */
  closedDetails?: View | false;
}

/** One read-only, iterative walk of the rendered tree, which builds an inert copy of it. */
export class Walk {
  /** The live elements, by the `id` of their copies. */
  readonly elements: Element[] = [];
  /** What could not be read and fills much of the window, and so is missed whatever the scope. */
  readonly gaps = new Set<NonNullable<Properties['gap']>>();
  readonly #options: WalkOptions;
  readonly #levels: Level[] = [];
  readonly #runs: Run[] = [];
  #lastRun: Run | undefined;

  constructor(options: WalkOptions) {
    this.#options = options;
  }

  copy(document: Document): TreeElement {
    const root = make('div');
    this.#enterDocument(document, root, undefined);
    let count = 0;
    for (let level = this.#levels.at(-1); level; level = this.#levels.at(-1)) {
      const node = level.children[level.next++];
      if (!node) this.#leave(level);
      else if (++count > MAX_NODES) throw new ClipError('page-too-large');
      else if (isText(node)) this.#addText(node, level);
      else if (isElement(node)) this.#addElement(node, level);
    }
    for (const run of this.#runs) settle(run, this.#options.selected);
    return root;
  }

  #enterDocument(document: Document, copy: TreeElement, host: Level | undefined): void {
    const body = document.body ?? document.documentElement;
    const view = rootView(document, body, this.elements.push(body) - 1, host?.view);
    const selected = host ? host.selected : !this.#options.selected;
    const children = renderedChildren(body, this.#options.openShadow);
    copy.block = true;
    copy.properties.className ??= body.getAttribute('class')?.slice(0, 300);
    this.#levels.push({ view, copy, block: true, children, next: 0, depth: host?.depth ?? 0, inCode: false, selected });
  }

  #leave(level: Level): void {
    this.#levels.pop();
    const outer = this.#levels.at(-1);
    if (level.block) this.#lastRun = undefined;
    if (!outer) return;
    const { copy } = level;
    if (copy === outer.copy) {
      if (level.block) copy.children.push(make('div'));
    } else if (copy.children.length === 0 && !copy.block && outer.copy.children.at(-1) === copy) {
      const { anchor, gap, checked } = copy.properties;
      if (!anchor && !gap && checked === undefined && !KEPT_WHEN_EMPTY.test(copy.tagName)) outer.copy.children.pop();
    }
  }

  #append(node: TreeNode, level: Level, source: Node, parent = level.copy): void {
    const { selected } = this.#options;
    if (!level.selected && !selected?.whole.has(source) && !selected?.partly.has(source)) node.unselected = true;
    // What is selected may be slotted into elements that the selection itself does not pass through.
    else if (level.copy.unselected) for (const { copy } of this.#levels) delete copy.unselected;
    parent.children.push(node);
  }

  #addText(source: Text, level: Level): void {
    level.whiteSpace ??= level.view.style.whiteSpaceCollapse;
    const value = collapse(source.data, level.whiteSpace);
    if (value.trim()) {
      const view = level.closedDetails === undefined ? level.view : level.closedDetails;
      if (!view) return this.#append(concealed(value, 'not-rendered'), level, source);
      return this.#addRun(source, value, view === level.view ? level : { ...level, view });
    }
    if (value) this.#lastRun = undefined;
    const last = level.copy.children.at(-1);
    // A space after a block is never drawn.
    if (value !== ' ' || last?.type !== 'element' || !last.block) this.#append(text(value), level, source);
  }

  #addRun(source: Text | Element, value: string, level: Level, unseen?: UnseenReason): void {
    const node = text(value, unseen);
    const last = this.#lastRun;
    const touches =
      !level.inCode && last && !last.node.value.endsWith(' ') && !value.startsWith(' ') ? last : undefined;
    const { view, whiteSpace = 'collapse' } = level;
    let parent = level.copy;
    if (level.struck) parent.children.push((parent = make('del')));
    this.#lastRun = { source, node, parent, index: parent.children.length, view, touches, whiteSpace };
    this.#runs.push(this.#lastRun);
    this.#append(node, level, source, parent);
  }

  #addElement(element: Element, outer: Level): void {
    const { localName } = element;
    const { openShadow } = this.#options;
    if (localName === 'script' && isFormula(element, localName, undefined))
      return void this.#addFormula(element, outer);
    if (NOT_CONTENT.has(localName)) return;
    const tick = localName === 'input' ? tickOf(element, getComputedStyle(element)) : undefined;
    if (tick !== undefined) return this.#append(make('input', [], { checked: tick }), outer, element);

    const outerView = outer.closedDetails === undefined || localName === 'summary' ? outer.view : outer.closedDetails;
    const view = outerView ? enter(element, this.elements.push(element) - 1, outerView) : 'not-rendered';
    if (typeof view === 'string') {
      const hidden = hiddenTextOf(element, openShadow);
      if (hidden) this.#append(concealed(hidden, view), outer, element);
      return;
    }
    if (localName === 'br') {
      this.#lastRun = undefined;
      return this.#append(text('\n'), outer, element);
    }

    const properties = propertiesOf(element);
    if (isFormula(element, localName, properties.className) && this.#addFormula(element, { ...outer, view })) return;
    const level = this.#open(view, properties, outer);
    const image = readImage(element, properties.role);
    if (image) this.#addImage(image, level);
    else if (FIELDS.has(localName)) this.#addField(level);
    else if (EMBEDS.has(localName)) this.#addFrame(level);
    else if (localName === 'canvas') this.#markGap(level, isCanvasDocument(view) && 'canvas');
    else if (localName !== 'video' && !isIconGlyph(view, properties)) {
      level.children = renderedChildren(element, openShadow);
      const mayBeVirtual = level.block && level.children.length >= 4 && view.laidOut;
      if (mayBeVirtual && reservesRoom(view, level.children.filter(isElement))) this.#markGap(level, 'virtual-list');
    }
  }

  #open(view: View, properties: Properties, outer: Level): Level {
    const { element } = view;
    const rule = this.#options.rules.get(element);
    if (rule) properties.rule = rule;
    const own = describe(view, properties, outer.inCode);
    const isWrapper = own.tagName === 'div' || own.tagName === 'span' || own.tagName === 'section';
    const copy = outer.depth < (isWrapper ? MAX_WRAPPER_DEPTH : MAX_DEPTH) ? own : outer.copy;
    if (copy === own) this.#append(own, outer, element);
    else if (own.block) copy.children.push(make('div'));
    if (own.block) this.#lastRun = undefined;

    const level: Level = {
      view,
      copy,
      block: own.block,
      children: [],
      next: 0,
      depth: outer.depth + Number(copy !== outer.copy),
      struck: outer.struck || (!outer.inCode && view.style.textDecorationLine.includes('line-through')),
      inCode: outer.inCode || own.tagName === 'pre' || properties.layout === 'code',
      selected: outer.selected || this.#options.selected?.whole.has(element) === true,
    };
    if (isTag(element, 'details') && !element.open) {
      level.closedDetails = view.frame.controls.canOpenDetails(element) && { ...view, unseen: 'panel', laidOut: false };
    }
    this.#levels.push(level);
    return level;
  }

  /** False when the element turns out to have no source, and so is read as ordinary text. */
  #addFormula(element: Element, outer: Level): boolean {
    const formula = readFormula(element);
    if (!formula) return formula === null;
    const copy = { ...make('math', [], { ...(formula.mathml && { mathml: formula.mathml }) }), block: formula.display };
    this.#append(copy, outer, element);
    // A script has no box, so it is judged by the drawing before it, or else by its parent.
    const drawn = element.localName === 'script' ? (element.previousElementSibling ?? outer.view.element) : element;
    const view = drawn.checkVisibility() ? outer.view : { ...outer.view, laidOut: false };
    this.#addRun(
      drawn,
      formula.tex ?? '…',
      { ...outer, copy, view, inCode: true, selected: !copy.unselected },
      'source',
    );
    this.#lastRun = undefined;
    return true;
  }

  #addImage(image: Pick<Properties, 'src' | 'alt'>, level: Level): void {
    const { view, copy } = level;
    const isShown = view.visibility !== 'hidden' && view.effects.opacity > 0.1 && (!view.laidOut || isInReach(view));
    if (!isShown && image.alt) copy.children.push(concealed(image.alt, 'not-rendered'));
    if (!isShown || (!image.src && !image.alt)) return;
    if (copy.id === view.order) Object.assign(copy, { tagName: 'img', properties: { ...copy.properties, ...image } });
    else copy.children.push(make('img', [], image));
  }

  #addField(level: Level): void {
    const { element, style } = level.view;
    const value = fieldValue(element, style);
    // A select-all or a copy of part of the form takes the field with its value.
    if (value.trim()) this.#addRun(element, ` ${value} `, { ...level, selected: !level.copy.unselected });
    if (level.copy.id === level.view.order) level.copy.tagName = 'field';
  }

  #addFrame(level: Level): void {
    const { view, copy } = level;
    const { element } = view;
    const inner =
      isTag(element, 'iframe') || element.localName === 'frame' ? Reflect.get(element, 'contentDocument') : null;
    const isShown =
      view.visibility !== 'hidden' &&
      (!view.laidOut || (isInReach(view) && showsIn(boxOf(element), view.area) && shareOfWindow(view) > 0.001));
    if (!inner?.documentElement || inner.contentType === 'application/pdf')
      return this.#markGap(level, isShown && mayHoldText(view) && 'frame');
    if (isShown) return this.#enterDocument(inner, copy, level);
    const hidden = hiddenTextOf(inner.documentElement, this.#options.openShadow);
    if (hidden) copy.children.push(concealed(hidden, 'clipped'));
  }

  #markGap({ view, copy }: Level, gap: Properties['gap'] | false): void {
    if (!gap) return;
    copy.properties.gap = gap;
    if (shareOfWindow(view) >= 0.3) this.gaps.add(gap);
  }
}

/** An image that has not loaded may have no size yet, so only its place is tested. */
function isInReach({ element, area, spills, folds, frame }: View): boolean {
  const { left, top, right, bottom } = boxOf(element);
  const box = { left, top, right: Math.max(right, left + 8), bottom: Math.max(bottom, top + 8) };
  return showsIn(box, area) || spills || (folds !== undefined && frame.controls.canOpen(folds.element));
}

/** An icon font draws a word such as "arrow_forward" as one glyph. */
function isIconGlyph({ element, style }: View, { className }: Properties): boolean {
  if (!className || element.firstElementChild || !/icon|symbol/i.test(className)) return false;
  return (
    /^\s*[a-z\d_]{2,40}\s*$/.test(element.textContent) &&
    (/icons|symbols/i.test(style.fontFamily) || /material-(?:icons|symbols)/.test(className))
  );
}
