import { boxOf, heightOf, widthOf } from './box.ts';
import { isShadowRoot } from './flat-tree.ts';

const NAMES_A_PANEL = [
  'aria-controls',
  'popovertarget',
  'commandfor',
  'data-target',
  'data-bs-target',
  'data-tab',
  'href',
];
const POINTERS = `${NAMES_A_PANEL.slice(0, -1)
  .map((name) => `[${name}]`)
  .join()},a[href^="#"]`;
const CONTROLS =
  'button,summary,label[for],[role=button],[role=tab],[aria-expanded],[onclick],a[href^="#"],a[href^="javascript:"]';

const SHOWS_MORE =
  /\b(?:more|show|expand|reveal|view all|see all|full|details|spoiler|answer|solution|next|mehr|weiter|plus|suite|más)\b|更多|展开|全文|もっと|続き|ещё|еще|далее|^(?:…|\.{3}|\+)$/i;
const DOES_SOMETHING_ELSE =
  /^\W*(?:add to|buy|order|check ?out|subscribe|sign|log ?in|share|copy|send|submit|save|like|follow|reply|close|accept|print|download|apply|book|donate)\b/i;

/** Finds the real controls by which a reader can open what is hidden. One serves one snapshot. */
export class Controls {
  readonly #pointers = new Map<Node, Map<string, Element[]>>();
  readonly #opens = new Map<Element, boolean>();
  readonly #switches = new Map<Element, boolean>();
  /** The toggle of each later part of a panel. */
  readonly #folded = new Map<Element, Element>();
  /** Panels found to be openable. A control inside one is as good as a visible one. */
  readonly #panels = new Set<Element>();

  /** `veils` open by themselves, once the page's scripts have run. */
  constructor(veils: readonly Element[] = []) {
    for (const veil of veils) this.#opens.set(veil, true);
  }

  canOpen(panel: Element): boolean {
    return this.#opens.getOrInsertComputed(panel, () => {
      const opens =
        this.#isNamedByControl(panel) ||
        this.#isBesideControl(panel) ||
        this.#isOneOfSet(panel) ||
        this.#continuesPanel(panel) ||
        this.isSpoiler(panel);
      if (opens) this.#panels.add(panel);
      return opens;
    });
  }

  canOpenDetails(details: Element): boolean {
    const summary = details.querySelector(':scope > summary');
    const opens = !summary || this.#isUsable(summary);
    if (opens) this.#panels.add(details);
    return opens;
  }

  /** A spoiler is its own control: it says what it is, and takes a click. */
  isSpoiler(panel: Element): boolean {
    return [panel, panel.parentElement].some(
      (cover) =>
        cover?.matches('[class*=spoiler i]') && getComputedStyle(cover).cursor === 'pointer' && this.#isUsable(cover),
    );
  }

  #isNamedByControl(panel: Element): boolean {
    // The browser itself opens these, when a search or a link finds them.
    if (panel.getAttribute('hidden') === 'until-found') return true;
    const root = panel.getRootNode();
    const scope = isShadowRoot(root) ? root : panel.ownerDocument;
    const pointersTo = (target: Element | null): Element[] => {
      const id = target?.getAttribute('id');
      return (id && this.#pointers.getOrInsertComputed(root, () => indexPointers(scope)).get(id)) || [];
    };
    // Sites that show each footnote in a bubble hide the list that holds them.
    const marks = pointersTo(firstItemOf(panel)).filter((mark) => mark.closest('sup') ?? mark.querySelector('sup'));
    if ([...pointersTo(panel), ...marks].some((control) => !panel.contains(control) && this.#isUsable(control)))
      return true;
    const label = scope.getElementById(panel.getAttribute('aria-labelledby') ?? '');
    return label !== null && label.matches(CONTROLS) && this.#isUsable(label);
  }

  #isBesideControl(panel: Element): boolean {
    const parent = panel.parentElement;
    const outer = parent?.childElementCount === 1 && !hasOwnText(parent) ? parent : panel;
    const isInSentence = parent !== null && hasOwnText(parent);
    const before = this.#controlIn(outer.previousElementSibling);
    if (before && (!isInSentence || isExpander(before))) return true;
    const after = [
      outer.nextElementSibling,
      panel.lastElementChild,
      outer === panel && !panel.nextElementSibling ? parent?.nextElementSibling : null,
    ];
    return after.some((neighbour) => {
      const control = this.#controlIn(neighbour);
      // A toggle with a title of its own belongs to the panel that follows it.
      return control !== undefined && SHOWS_MORE.test(labelOf(control));
    });
  }

  /** A slide or a tab: one of several alike, of which one shows, with a bank of controls at hand. */
  #isOneOfSet(panel: Element): boolean {
    const parent = panel.parentElement;
    if (!parent || !this.#switches.getOrInsertComputed(parent, () => this.#hasSwitch(parent))) return false;
    const kind = panel.getAttribute('role') ?? panel.classList[0];
    if (kind === undefined) return false;
    const others = [parent.firstElementChild, panel.previousElementSibling, panel.nextElementSibling];
    return others.some(
      (other) =>
        other &&
        other !== panel &&
        other.localName === panel.localName &&
        (other.getAttribute('role') ?? other.classList[0]) === kind,
    );
  }

  /** One toggle may fold all that follows it, as the header of a collapsed table does. */
  #continuesPanel(panel: Element): boolean {
    const previous = panel.previousElementSibling;
    if (!previous || !this.#panels.has(previous)) return false;
    const toggle = this.#folded.get(previous) ?? this.#controlIn(previous.previousElementSibling);
    if (toggle?.getAttribute('aria-expanded') !== 'false') return false;
    this.#folded.set(panel, toggle);
    return true;
  }

  #hasSwitch(set: Element): boolean {
    const near = [set.firstElementChild, set.lastElementChild, set.previousElementSibling, set.nextElementSibling];
    const further = [set.parentElement?.previousElementSibling, set.parentElement?.nextElementSibling];
    const labels = set.childElementCount <= 60 ? [...set.querySelectorAll(':scope > label[for]')] : [];
    if (labels.filter((label) => this.#couldOpen(label)).length > 1) return true;
    return [...near, ...further].some((bank) => {
      if (!bank || !isSmall(bank, 300)) return false;
      const controls = [bank, ...bank.querySelectorAll(CONTROLS)].filter(
        (control) => control.matches(CONTROLS) && this.#couldOpen(control),
      );
      return (
        controls.length > 1 ||
        controls.some((control) => control.getAttribute('role') === 'tab' || SHOWS_MORE.test(labelOf(control)))
      );
    });
  }

  /** The control that a short neighbour is or holds, unless that control says it is for something else. */
  #controlIn(neighbour: Element | null | undefined): Element | undefined {
    if (!neighbour || !isSmall(neighbour, 200)) return undefined;
    const isClickable = (): boolean =>
      getComputedStyle(neighbour).cursor === 'pointer' && !neighbour.closest('a[href]');
    const control = neighbour.matches(CONTROLS) || isClickable() ? neighbour : neighbour.querySelector(CONTROLS);
    if (!control || !this.#couldOpen(control) || isCitation(control, neighbour)) return undefined;
    const isForAnother = idsNamedBy(control).some((id) => control.ownerDocument.getElementById(id));
    return isForAnother ? undefined : control;
  }

  #couldOpen(control: Element): boolean {
    if (control.matches('form button:not([type=button],[aria-expanded]),:disabled,[open] > summary')) return false;
    const field =
      control.localName === 'label' && control.ownerDocument.getElementById(control.getAttribute('for') ?? '');
    if (field !== false && !field?.matches('[type=checkbox],[type=radio]')) return false;
    return !DOES_SOMETHING_ELSE.test(labelOf(control)) || labelOf(control).endsWith('?')
      ? this.#isUsable(control)
      : false;
  }

  #isUsable(control: Element): boolean {
    const box = boxOf(control);
    const isShown = control.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (isShown && widthOf(box) >= 6 && heightOf(box) >= 6 && box.right > -1000) return true;
    if (getComputedStyle(control).display === 'none') return false;
    for (let outer = control.parentElement; outer; outer = outer.parentElement)
      if (this.#panels.has(outer)) return true;
    return false;
  }
}

/** The first item with an id, of a panel that holds nothing but a list and its heading. */
function firstItemOf(panel: Element): Element | null {
  const item = panel.querySelector(':scope > li[id], :scope > :is(ol, ul) > li[id]');
  return item && !hasOwnText(panel) && !panel.querySelector(':scope > :not(li, ol, ul, hr, h2, h3, h4)') ? item : null;
}

function indexPointers(scope: Document | ShadowRoot): Map<string, Element[]> {
  const index = new Map<string, Element[]>();
  for (const control of scope.querySelectorAll(POINTERS)) {
    for (const id of idsNamedBy(control)) index.getOrInsert(id, []).push(control);
  }
  return index;
}

function idsNamedBy(control: Element): string[] {
  return NAMES_A_PANEL.flatMap((name) => control.getAttribute(name)?.replaceAll('#', '').split(' ') ?? []);
}

function labelOf(control: Element): string {
  return control.textContent.trim() || (control.getAttribute('aria-label') ?? '');
}

function isExpander(control: Element): boolean {
  return (
    control.hasAttribute('aria-expanded') ||
    /^(?:label|sup)$/.test(control.localName) ||
    SHOWS_MORE.test(labelOf(control))
  );
}

/** A link that is only a few words of its passage leads elsewhere, as a footnote's mark does. */
function isCitation(control: Element, passage: Element): boolean {
  const isPlainLink = passage.localName === 'p' && control.localName === 'a' && !isExpander(control);
  return isPlainLink && labelOf(control) !== labelOf(passage);
}

function hasOwnText(parent: Element): boolean {
  return [parent.firstChild, parent.lastChild].some(
    (child) => child?.nodeType === Node.TEXT_NODE && child.nodeValue?.trim(),
  );
}

function isSmall(element: Element, characters: number): boolean {
  if (element.childElementCount > 20) return false;
  const { textContent } = element;
  return textContent.length <= characters * 5 && textContent.replaceAll(/\s+/g, ' ').length <= characters;
}
