import type { Element } from '@xmldom/xmldom';
import { attribute, child, childrenOf, descendants, flag } from '../xml.ts';

/** Whether run properties turn hiding on or off, if they speak of it. */
function vanishOf(properties: Element | undefined): boolean | undefined {
  const vanish = child(properties, 'vanish');
  return vanish && (flag(vanish, 'val') ?? true);
}

function alignmentIn(runOrStyle: Element | undefined): string | undefined {
  return attribute(child(runOrStyle, 'rPr', 'vertAlign'), 'val');
}

/** Word's rules for whether a run is hidden or raised, directly or through its styles (ECMA-376, part 1, 17.7.3). */
export class Styles {
  readonly #byId = new Map<string | undefined, Element>();
  readonly #defaultByType = new Map<string | undefined, Element>();
  readonly #hides = new Map<Element, boolean>();
  readonly #hidesAll: boolean;

  constructor(root: Element | undefined) {
    this.#hidesAll = vanishOf(child(root, 'docDefaults', 'rPrDefault', 'rPr')) ?? false;
    for (const style of root ? descendants(root, 'style') : []) {
      this.#byId.set(attribute(style, 'styleId') ?? '', style);
      if (flag(style, 'default')) this.#defaultByType.set(attribute(style, 'type'), style);
    }
  }

  /** Whether a part may have hidden, raised or lowered runs. */
  mayMarkRunsIn(xml: string): boolean {
    if (this.#hidesAll || /vanish|vertAlign/.test(xml)) return true;
    return this.#byId
      .entries()
      .some(([id, style]) => this.#styleHides(style) || (alignmentIn(style) && xml.includes(`"${id}"`)));
  }

  /** `superscript`, `subscript` or `baseline`, if the run or its character style says. */
  alignmentOf(run: Element): string | undefined {
    return alignmentIn(run) ?? alignmentIn(this.#style('character', child(run, 'rPr', 'rStyle')));
  }

  isHidden(run: Element, paragraph: Element | undefined, table: Element | undefined): boolean {
    // A run in a formula has an `rPr` of its own before Word's.
    const properties = childrenOf(run).findLast(({ localName }) => localName === 'rPr');
    const direct = vanishOf(properties);
    if (direct !== undefined) return direct;
    const hiding = [
      this.#style('character', child(properties, 'rStyle')),
      this.#style('paragraph', child(paragraph, 'pPr', 'pStyle')),
      table && this.#style('table', child(table, 'tblPr', 'tblStyle')),
    ].filter((style) => style && this.#styleHides(style));
    // Each kind of style toggles what the others set.
    return this.#hidesAll || hiding.length % 2 === 1;
  }

  #style(type: string, reference: Element | undefined): Element | undefined {
    return this.#byId.get(attribute(reference, 'val')) ?? this.#defaultByType.get(type);
  }

  #styleHides(style: Element): boolean {
    const known = this.#hides.get(style);
    if (known !== undefined) return known;
    // Styles can be based on each other in a ring.
    this.#hides.set(style, false);
    const base = this.#byId.get(attribute(child(style, 'basedOn'), 'val'));
    const hides = vanishOf(child(style, 'rPr')) ?? (base !== undefined && this.#styleHides(base));
    this.#hides.set(style, hides);
    return hides;
  }
}
