import type { Part } from './outline.ts';

/** In doubt, keep: lost text costs a reader more than clutter does. */
const LENIENCE = 0.85;

/**
 * The chance from which a block is kept. Keeping a block raises a page's expected F1 when its chance is over half of
 * that F1, so the cutoff is low on a page where nothing is certain.
 */
export function cutoffFor(blocks: readonly Part[], chances: Float32Array): number {
  const expectedF1 = (cutoff: number): number => {
    let [kept, right, content] = [0, 0, 0];
    for (const { start, measures } of blocks) {
      const chance = chances[start] ?? 0;
      content += chance * measures.size;
      if (chance < cutoff) continue;
      kept += measures.size;
      right += chance * measures.size;
    }
    return (2 * right) / (kept + content || 1);
  };
  let cutoff = 0;
  for (let round = 0; round < 4; round++) cutoff = expectedF1(cutoff) / 2;
  return cutoff * LENIENCE;
}
