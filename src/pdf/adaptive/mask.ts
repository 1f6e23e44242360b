import { actualTextOf } from '../layer/actual-text.ts';
import { ACTUAL_TEXT, marksOf, type Opening } from '../layer/marked-content.ts';
import { OWN_LAYER_TAG, OWN_TEXT_TAG } from '../layer/names.ts';
import { countOf } from '../sequences.ts';

/** Extractors give the text that is drawn between these two as nothing. */
const MASK_START = '/Span <</ActualText <FEFF>>> BDC\n';
const MASK_END = '\nEMC';

/** Content that draws the same, and whose text is not extracted. */
export function masked(content: string): string {
  return MASK_START + rewrite(content, setApart) + MASK_END;
}

/** Content that draws the same, and cannot show through a mask that it is drawn inside. */
export function maskable(content: string): string {
  return rewrite(content, (operator) => operator);
}

/**
 * PDFium, which is Chrome's viewer, takes an empty `ActualText` for none, but then reads only the first text in each
 * run of marked content. With a run for each, searching and selecting there work as before.
 */
function setApart(operator: string): string {
  return `/${OWN_TEXT_TAG}<<>>BDC${operator} EMC`;
}

/**
 * Replacement text inside a mask is given out, and in Poppler it ends the mask, as a stray `EMC` does everywhere. This
 * takes out both, and an earlier layer with its masks.
 */
function rewrite(content: string, showText: (operator: string) => string): string {
  const open: Opening[] = [];
  let ownLayer: Opening | undefined;
  let result = '';
  let copied = 0;
  const replace = (start: number, end: number, replacement: string): void => {
    if (start < copied) return;
    result += content.slice(copied, start) + replacement;
    copied = end;
  };
  for (const mark of marksOf(content)) {
    const { start, end } = mark;
    if (mark.kind === 'open') {
      open.push(mark);
      if (ownLayer || mark.tag === OWN_LAYER_TAG) ownLayer ??= mark;
      else if (isPartOfMask(mark)) replace(start, end, ' ');
      else if (mark.properties?.has(ACTUAL_TEXT)) replace(start, end, withoutActualText(mark));
    } else if (mark.kind === 'close') {
      const opening = open.pop();
      if (ownLayer && opening === ownLayer) {
        replace(ownLayer.start, end, ' ');
        ownLayer = undefined;
      } else if (!ownLayer && (!opening || isPartOfMask(opening))) replace(start, end, ' ');
    } else if (!ownLayer) replace(start, end, showText(content.slice(start, end)));
  }
  return result + content.slice(copied) + MASK_END.repeat(countOf(open, (mark) => !isPartOfMask(mark)));
}

function isPartOfMask(mark: Opening): boolean {
  return mark.tag === OWN_TEXT_TAG || (mark.properties?.keys().length === 1 && actualTextOf(mark) === '');
}

function withoutActualText({ tag, properties }: Opening): string {
  const rest = properties?.clone();
  rest?.delete(ACTUAL_TEXT);
  return `/${tag} ${rest?.toString()} BDC`;
}
