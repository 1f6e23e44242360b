import type { TreeNode } from '../../src/clip/tree.ts';
import type { Part } from '../../src/page/select/outline.ts';
import { wordsIn } from './score.ts';

export interface Label {
  /** The share of the block's words that are main content. */
  share: number;
  /** What a mistake on it would cost the page's score. */
  weight: number;
}

/** Long runs are matched first, so that a phrase is credited to the article and not to a menu that repeats it. */
const RUN_LENGTHS = [30, 10, 4];

/**
 * Finds the truth, which is plain text, among the blocks of its page. Each of its words is matched once at most.
 * A page that lacks most of its truth, as when only a script would show it, has nothing to teach and gets no labels.
 */
export function labelBlocks(blocks: readonly Part[], truth: string): Label[] | undefined {
  const texts = blocks.map(({ elements }) => wordsIn(spacedText(elements[0])));
  const page: (string | undefined)[] = texts.flat();
  const wanted: (string | undefined)[] = wordsIn(truth);
  for (const length of RUN_LENGTHS) strikeCommonRuns(page, wanted, length);

  let offset = 0;
  const shares = texts.map(({ length }) => {
    const struck = page.slice(offset, (offset += length)).filter((word) => word === undefined);
    return struck.length / (length || 1);
  });
  creditShortBlocks(texts, shares, wanted);
  if (wanted.filter(Boolean).length * 2 > wanted.length) return undefined;

  // F1 is relative to the truth's length. The page's length tempers that, or pages with a line of truth would rule.
  const scale = wanted.length + page.length / 10;
  return texts.map(({ length }, index) => ({ share: shares[index] ?? 0, weight: (length && length + 1) / scale }));
}

function spacedText(node: TreeNode): string {
  if (node.type !== 'element') return node.type === 'text' ? node.value : '';
  if (node.tagName === 'button') return ' ';
  const text = node.children.map(spacedText).join('');
  return node.block ? ` ${text} ` : text;
}

/** Strikes out of both lists every run of at least `length` words that they share. */
function strikeCommonRuns(page: (string | undefined)[], wanted: (string | undefined)[], length: number): void {
  const runAt = (words: (string | undefined)[], at: number): string | undefined => {
    if (words[at] === undefined) return undefined;
    const run = words.slice(at, at + length);
    return run.length < length || run.includes(undefined) ? undefined : run.join(' ');
  };
  const starts = Map.groupBy(wanted.keys(), (at) => runAt(wanted, at));
  for (let at = 0; at < page.length; at++) {
    const run = runAt(page, at);
    const start = run === undefined ? undefined : starts.get(run)?.find((from) => runAt(wanted, from) === run);
    if (start === undefined) continue;
    for (let step = 0; page[at + step] !== undefined && page[at + step] === wanted[start + step]; step++) {
      page[at + step] = wanted[start + step] = undefined;
    }
  }
}

/** A name or a price is too short to be a run. It counts if the truth has it to spare and content stands near it. */
function creditShortBlocks(texts: readonly string[][], shares: number[], wanted: (string | undefined)[]): void {
  const starts = Map.groupBy(wanted.keys(), (at) => wanted[at]);
  for (const reach of [1, 3, 8]) {
    for (const [index, words] of texts.entries()) {
      const isNearContent = shares.slice(Math.max(0, index - reach), index + reach + 1).some((share) => share > 0.5);
      if (shares[index] !== 0 || words.length === 0 || !isNearContent) continue;
      const start = starts.get(words[0])?.find((from) => words.every((word, step) => wanted[from + step] === word));
      if (start === undefined) continue;
      wanted.fill(undefined, start, start + words.length);
      shares[index] = 1;
    }
  }
}
