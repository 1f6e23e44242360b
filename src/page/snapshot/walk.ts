import { ClipError } from '../../clip/failure.ts';
import { concealed, element as make, type Properties, text, type TreeElement } from '../../clip/tree.ts';
import { propertiesOf } from './attributes.ts';
import { Copier } from './copier.ts';
import { describe } from './describe.ts';
import { holdsEditorLines, linesFromLast } from './editor.ts';
import { enter } from './enter.ts';
import { tickOf } from './field.ts';
import { frameDocument, hiddenTextOf, isElement, isTag, isText, NOT_CONTENT, type ShadowOpener } from './flat-tree.ts';
import { isFormula } from './formula.ts';
import { isCanvasDocument, mayHoldText, reservesRoom, shareOfWindow } from './gaps.ts';
import { readImage } from './image.ts';
import { addDrawnPrice, addField, addFormula, addImage, isIconGlyph, isShown } from './leaves.ts';
import type { Level } from './level.ts';
import { rootView } from './root-view.ts';
import type { Selected } from './selection.ts';
import type { View } from './view.ts';

export const MAX_NODES = 2_000_000;

/** Past the first depth, wrappers are left out of the copy, and past the second all elements are. */
const MAX_WRAPPER_DEPTH = 100;
const MAX_DEPTH = 140;

/** A frame that fills less of the window than this is a speck. */
const MIN_FRAME_SHARE = 0.001;
/** What could not be read and fills this much of the window is missed whatever the scope. */
const MAJOR_GAP_SHARE = 0.3;

const FIELDS = new Set(['input', 'select', 'textarea']);
const EMBEDS = new Set(['iframe', 'frame', 'embed', 'object']);

export interface WalkOptions {
  openShadow: ShadowOpener;
  selected: Selected | undefined;
  /** What site rules and the picker say of the elements that they match. */
  rules: ReadonlyMap<Element, 'keep' | 'drop'>;
  /** Elements that hide the page only until a script has run. */
  veils?: readonly Element[];
}

/** One read-only, iterative walk of the rendered tree, which builds an inert copy of it. */
export class Walk {
  readonly tree = make('div');
  /** The live elements, by the `id` of their copies. */
  readonly elements: Element[] = [];
  readonly majorGaps = new Set<NonNullable<Properties['gap']>>();
  readonly #options: WalkOptions;
  readonly #copier: Copier;
  /** The innermost element that the walk is in. */
  #level: Level | undefined;

  constructor(document: Document, options: WalkOptions) {
    this.#options = options;
    this.#copier = new Copier(options.selected);
    this.#enterDocument(document, this.tree, undefined);
    let count = 0;
    for (let level = this.#level; level; level = this.#level) {
      const node = level.next;
      if (!node) {
        this.#leave(level);
        continue;
      }
      if (++count > MAX_NODES) throw new ClipError('page-too-large');
      level.next = level.assigned ? (level.assigned.pop() ?? null) : node.nextSibling;
      if (isElement(node)) this.#addElement(node, level);
      else if (isText(node)) this.#copier.addText(node, level);
    }
    this.#copier.settle();
  }

  #enterDocument(document: Document, copy: TreeElement, host: Level | undefined): void {
    const body = document.body ?? document.documentElement;
    const view = rootView(document, body, this.elements.push(body) - 1, host?.view, this.#options.veils);
    copy.block = true;
    copy.properties.className ??= body.getAttribute('class')?.slice(0, 300);
    const level = this.#push(view, copy, true, host);
    level.selected = host ? host.selected : !this.#options.selected;
    this.#descend(level);
  }

  #push(view: View, copy: TreeElement, block: boolean, outer: Level | undefined): Level {
    return (this.#level = {
      outer,
      view,
      copy,
      block,
      next: null,
      assigned: undefined,
      depth: outer ? outer.depth + Number(copy !== outer.copy) : 0,
      inCode: outer?.inCode ?? false,
      struck: outer?.struck ?? false,
      selected: outer?.selected ?? false,
      closedDetails: undefined,
    });
  }

  /** Points a level at its children as they are rendered: those of its shadow root, or those assigned to a slot. */
  #descend(level: Level): void {
    const { element, localName } = level.view;
    let assigned: Node[] | undefined;
    if (localName === 'slot' && isTag(element, localName)) assigned = element.assignedNodes().toReversed();
    else if (level.inCode && holdsEditorLines(level.copy.properties)) assigned = linesFromLast(element);
    if (assigned?.length) level.assigned = assigned;
    level.next = level.assigned?.pop() ?? (this.#options.openShadow(element) ?? element).firstChild;
  }

  #leave(level: Level): void {
    const { copy, outer } = level;
    this.#level = outer;
    if (level.block) this.#copier.breakRun();
    if (copy === outer?.copy) {
      if (level.block) copy.children.push(make('div'));
    } else if (copy.children.length === 0 && !copy.block && outer?.copy.children.at(-1) === copy) {
      const { anchor, gap, checked } = copy.properties;
      if (!anchor && !gap && checked === undefined && copy.tagName !== 'img') outer.copy.children.pop();
    }
  }

  #addElement(element: Element, outer: Level): void {
    const copier = this.#copier;
    const { localName } = element;
    if (localName === 'script' && isFormula(element, localName, undefined)) addFormula(element, outer, copier);
    if (NOT_CONTENT.has(localName)) return;
    const checked = localName === 'input' ? tickOf(element, getComputedStyle(element)) : undefined;
    if (checked !== undefined) return copier.append(make('input', [], { checked }), outer, element);

    const outerView = outer.closedDetails === undefined || localName === 'summary' ? outer.view : outer.closedDetails;
    const view = outerView ? enter(element, localName, this.elements.push(element) - 1, outerView) : 'not-rendered';
    if (typeof view === 'string') {
      const hidden = hiddenTextOf(element, this.#options.openShadow);
      const content = hidden ? [concealed(hidden, view)] : [];
      // A cell that is only transparent still takes up its column.
      const isCell = view === 'transparent' && (localName === 'td' || localName === 'th');
      for (const node of isCell ? [make(localName, content, propertiesOf(element))] : content)
        copier.append(node, outer, element);
      return;
    }
    if (localName === 'br') {
      copier.breakRun();
      return copier.append(text('\n'), outer, element);
    }

    const properties = propertiesOf(element);
    if (isFormula(element, localName, properties.className) && addFormula(element, { ...outer, view }, copier)) return;
    const level = this.#open(view, properties, outer);
    const image = readImage(element, localName, properties.role);
    if (image) addImage(image, level);
    else if (FIELDS.has(localName)) addField(level, copier);
    else if (EMBEDS.has(localName)) this.#addFrame(level);
    else if (localName === 'canvas') this.#markGap(level, isCanvasDocument(view) && 'canvas');
    else if (localName !== 'video' && !isIconGlyph(view, properties)) {
      this.#descend(level);
      addDrawnPrice(level, properties, copier);
      if (level.block && view.laidOut && reservesRoom(view)) this.#markGap(level, 'virtual-list');
    }
  }

  #open(view: View, properties: Properties, outer: Level): Level {
    const { element } = view;
    const { rules, selected } = this.#options;
    if (rules.has(element)) properties.rule = rules.get(element);
    const own = describe(view, properties, outer);
    const isWrapper = own.tagName === 'div' || own.tagName === 'span' || own.tagName === 'section';
    const copy = outer.depth < (isWrapper ? MAX_WRAPPER_DEPTH : MAX_DEPTH) ? own : outer.copy;
    if (copy === own) this.#copier.append(own, outer, element);
    else if (own.block) copy.children.push(make('div'));
    if (own.block) this.#copier.breakRun();

    const level = this.#push(view, copy, own.block, outer);
    level.struck ||= !outer.inCode && !view.inMenu && view.style.textDecorationLine.includes('line-through');
    level.inCode ||= own.tagName === 'pre' || properties.layout === 'code';
    level.selected ||= selected?.whole.has(element) === true;
    if (own.tagName === 'details' && !element.hasAttribute('open')) {
      level.closedDetails = view.frame.controls.canOpenDetails(element) && { ...view, unseen: 'panel', laidOut: false };
    }
    return level;
  }

  #addFrame(level: Level): void {
    const { view, copy } = level;
    const inner = frameDocument(view.element);
    const shows = isShown(view) && (!view.laidOut || shareOfWindow(view) > MIN_FRAME_SHARE);
    if (!inner?.documentElement || inner.contentType === 'application/pdf')
      return this.#markGap(level, shows && mayHoldText(view) && 'frame');
    if (shows) return this.#enterDocument(inner, copy, level);
    const hidden = hiddenTextOf(inner.documentElement, this.#options.openShadow);
    if (hidden) copy.children.push(concealed(hidden, 'clipped'));
  }

  #markGap({ view, copy }: Level, gap: Properties['gap'] | false): void {
    if (!gap) return;
    copy.properties.gap = gap;
    if (shareOfWindow(view) >= MAJOR_GAP_SHARE) this.majorGaps.add(gap);
  }
}
