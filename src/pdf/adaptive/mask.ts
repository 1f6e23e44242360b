import { actualTextOf } from '../layer/actual-text.ts';
import { ACTUAL_TEXT, marksOf, type Mark, type Opening } from '../layer/marked-content.ts';
import { OWN_LAYER_TAG } from '../layer/names.ts';

/** Extractors give the text that is drawn between these two as nothing. */
export const MASK_START = '/Span <</ActualText <FEFF>>> BDC\n';
export const MASK_END = '\nEMC';

/**
 * Content that draws the same and cannot show through a mask. Replacement text inside a mask is given out, and in
 * Poppler it ends the mask, as a stray `EMC` does everywhere. An earlier layer and its masks go too.
 */
export function maskable(content: string): string {
  const open: Opening[] = [];
  let ownLayer: Opening | undefined;
  let result = '';
  let copied = 0;
  const replace = ({ start, end }: Pick<Mark, 'start' | 'end'>, replacement: string): void => {
    result += content.slice(copied, start) + replacement;
    copied = end;
  };
  for (const mark of marksOf(content)) {
    if (mark.kind === 'open') {
      open.push(mark);
      if (ownLayer || mark.tag === OWN_LAYER_TAG) ownLayer ??= mark;
      else if (isMask(mark)) replace(mark, ' ');
      else if (mark.properties?.has(ACTUAL_TEXT)) replace(mark, withoutActualText(mark));
      continue;
    }
    const opening = open.pop();
    if (ownLayer && opening === ownLayer) {
      replace({ start: ownLayer.start, end: mark.end }, ' ');
      ownLayer = undefined;
    } else if (!ownLayer && (!opening || isMask(opening))) replace(mark, ' ');
  }
  return result + content.slice(copied) + MASK_END.repeat(open.filter((mark) => !isMask(mark)).length);
}

function isMask(mark: Opening): boolean {
  return mark.properties?.keys().length === 1 && actualTextOf(mark) === '';
}

function withoutActualText({ tag, properties }: Opening): string {
  const rest = properties?.clone();
  rest?.delete(ACTUAL_TEXT);
  return `/${tag} ${rest?.toString()} BDC`;
}
