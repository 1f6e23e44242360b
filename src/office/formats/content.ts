import type { Reading } from '../../clip/reading.ts';
import type { TreeElement } from '../../clip/tree.ts';

/** What the reader of one format finds. */
export interface Content extends Partial<Pick<Reading, 'metadata' | 'pageCount'>> {
  blocks: TreeElement[];
}
