import { boundsOf, heightOf, splitAcross, splitDown, type Box } from '../geometry.ts';
import { countOf, pairsOf } from '../sequences.ts';

/** A stack of text or a table. */
export interface Region extends Box {
  /** Its place in the order of painting. */
  order: number;
  lineCount: number;
}

/** Boxes that overlap by no more than this, in points, still count as apart. */
const OVERLAP = -1;
/** The share of the page's height, at its top and its bottom, where running heads are. */
const MARGIN = 0.12;
/** Deeper cuts only occur in drawings, whose labels have no order to find. */
const MAX_DEPTH = 12;

const bandsOf = <T extends Box>(items: T[]): T[][] => splitDown(items, OVERLAP);
const columnsOf = <T extends Box>(items: T[]): T[][] => splitAcross(items, OVERLAP);

/** Orders regions by cutting the page along its white space, again and again. */
export function inReadingOrder<T extends Region>(regions: T[], page: Box, rightToLeft: boolean): T[] {
  const order = (items: T[], depth: number): T[] => {
    if (items.length < 2 || depth > MAX_DEPTH) return items.toSorted((a, b) => a.order - b.order);
    const deeper = (parts: T[][]): T[] => parts.flatMap((part) => order(part, depth + 1));
    const bands = bandsOf(items);
    const columns = rightToLeft ? columnsOf(items).toReversed() : columnsOf(items);
    if (columns.length > 1) return deeper(readsAcross(bands, columns) ? bands : columns);
    const sections = sectionsOf(bands);
    return sections.length > 1 ? deeper(sections) : order(items, Infinity);
  };

  // A page number under the first column is not part of that column.
  const bands = bandsOf(regions);
  const isMarginal = (band: T[] = []): boolean => {
    const { top, bottom } = boundsOf(band);
    const outside = bottom < MARGIN * heightOf(page) || top > (1 - MARGIN) * heightOf(page);
    return outside && band.every((region) => region.lineCount <= 2);
  };
  const head = isMarginal(bands[0]) ? bands.splice(0, 1) : [];
  const foot = isMarginal(bands.at(-1)) ? bands.splice(-1) : [];
  return [head, bands, foot].flatMap((part) => order(part.flat(), 0));
}

/** Joins neighbouring bands that share a gutter, since gaps in two columns can line up by chance. */
function sectionsOf<T extends Region>(bands: T[][]): T[][] {
  const sections: T[][] = [];
  let columns: Box[] = [];
  for (const band of bands) {
    const shared = columnsOf([...columns, ...band]).map(boundsOf);
    const section = sections.at(-1);
    if (section && shared.length > 1 && (columns.length > 1 || columnsOf(band).length > 1)) {
      section.push(...band);
      columns = shared;
    } else {
      sections.push([...band]);
      columns = columnsOf(band).map(boundsOf);
    }
  }
  return sections;
}

/** Where the page can be cut both ways, the order of painting shows which one the author meant. */
function readsAcross(bands: Region[][], columns: Region[][]): boolean {
  if (bands.length < 2) return false;
  const stepsBack = (parts: Region[][]): number => {
    const painted = parts.flatMap((part, index) => part.map(({ order }) => ({ order, index })));
    return countOf(pairsOf(painted.toSorted((a, b) => a.order - b.order)), ([a, b]) => b.index < a.index);
  };
  const isText = (column: Region[]): boolean => 2 * countOf(column, ({ lineCount }) => lineCount > 3) >= column.length;
  if (columns.every(isText)) return stepsBack(bands) === 0 && stepsBack(columns) > 0 && columns.length > 2;
  return stepsBack(bands) < stepsBack(columns) || stepsBack(bands) === 0;
}
