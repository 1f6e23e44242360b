import { centreX } from '../geometry.ts';
import { textOfFragment } from '../layout/fragments.ts';
import { bulletOf, isMarker } from '../layout/wording.ts';
import { countBelow, countOf, pairsOf } from '../sequences.ts';
import type { TextRow } from './text-rows.ts';

/** A stretch of the table's width, and how many fragments lie across it. */
interface Strip {
  left: number;
  right: number;
  cover: number;
}

/** A gutter may be crossed by headers that span columns: up to this share of the text on its thinner side. */
const MAX_CROSSING = 0.4;

/** Where white space divides the rows into columns. */
export function guttersOf(rows: TextRow[]): number[] {
  const valleys = valleysOf(stripsOf(rows));
  // In a short table, one line across all the columns is enough to hide them.
  const gutters = valleys.length > 0 ? valleys : valleysOf(stripsOf(rows.filter((row) => row.fragments.length > 1)));
  // A header centred over figures that are set right can leave a valley, but no row has text on both its sides.
  const kept: number[] = [];
  for (const [index, gutter] of gutters.entries()) {
    const [start, end] = [kept.at(-1) ?? -Infinity, gutters[index + 1] ?? Infinity];
    const divides = ({ fragments }: TextRow): boolean =>
      pairsOf(fragments).some(
        ([a, b]) =>
          countBelow([start, gutter, end], centreX(a)) === 1 &&
          countBelow([start, gutter, end], centreX(b)) === 2 &&
          !isBullet(textOfFragment(a)),
      );
    const isolated = rows.every(({ fragments }) =>
      fragments.every(({ left, right }) => right < gutter || left > gutter),
    );
    const onBothSides = ({ fragments }: TextRow): boolean =>
      fragments.some((a) => a.right < gutter) && fragments.some((b) => b.left > gutter);
    if (rows.some(divides) || (isolated && index === 0 && !rows.some(onBothSides))) kept.push(gutter);
  }
  return kept;
}

const isBullet = (text: string): boolean =>
  isMarker(text) && /^[^-–*✓✔]$/.test(text) && bulletOf(`${text} x`) !== undefined;

/** How many rows have text on both sides of a gutter. */
export function supportOf(gutter: number, rows: TextRow[]): number {
  return countOf(rows, ({ fragments }) =>
    pairsOf(fragments).some(([a, b]) => a.right <= gutter && b.left >= gutter && !isMarker(textOfFragment(a))),
  );
}

function stripsOf(rows: TextRow[]): Strip[] {
  const edges = rows
    .flatMap((row) => row.fragments)
    .flatMap(({ left, right }) => [
      { x: left, step: 1 },
      { x: right, step: -1 },
    ])
    .toSorted((a, b) => a.x - b.x);
  let cover = 0;
  return pairsOf(edges).map(([edge, next]) => ({ left: edge.x, right: next.x, cover: (cover += edge.step) }));
}

/** Splits at the emptiest strip that is a valley between two peaks, then does the same on each side. */
function valleysOf(strips: Strip[]): number[] {
  const peaksBefore = runningMaxima(strips);
  const peaksAfter = runningMaxima(strips.toReversed()).toReversed();
  let best: { index: number; strip: Strip } | undefined;
  for (const [index, strip] of strips.entries()) {
    const peak = Math.min(peaksBefore[index] ?? 0, peaksAfter[index] ?? 0);
    if (peak === 0 || strip.cover > MAX_CROSSING * peak || strip.right - strip.left < 1) continue;
    if (!best || strip.cover < best.strip.cover) best = { index, strip };
  }
  if (!best) return [];
  const { index, strip } = best;
  return [...valleysOf(strips.slice(0, index)), (strip.left + strip.right) / 2, ...valleysOf(strips.slice(index + 1))];
}

function runningMaxima(strips: Strip[]): number[] {
  let peak = 0;
  return strips.map(({ cover }) => (peak = Math.max(peak, cover)));
}
