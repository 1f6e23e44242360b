import type { Clip } from '../clip/clip.ts';
import type { CountTokens, OutputOptions, Provenance } from '../clip/output.ts';
import { blocksOf } from './blocks.ts';
import { type Fields, fieldsOf } from './front-matter.ts';
import { documentId, fingerprint } from './hash.ts';
import { locate, type Place, sectionsOf } from './outline.ts';
import { Splitter } from './split.ts';

/** One line of the JSON Lines output. */
export interface Chunk extends Fields, Place {
  /** From the document, the headings and the text, so that an edit elsewhere leaves it as it is. */
  id: string;
  documentId: string;
  /** From 0. */
  index: number;
  /** Of `text`. */
  tokens: number;
  /** The count was made with another model's tokenizer. */
  estimated?: true;
  text: string;
}

/** The less full a chunk may be, the sooner the breaks after an edit fall back into step. */
const FILL = 0.6;

export async function chunksOf(
  clip: Clip,
  options: OutputOptions,
  provenance: Provenance,
  count: CountTokens,
): Promise<Chunk[]> {
  const blocks = blocksOf(clip.markdown);
  const splitter = new Splitter(clip.markdown, { budget: options.chunkSize, count, label: '', fill: FILL });
  const runs = options.chunking === 'heading' ? sectionsOf(blocks) : [blocks];
  const pieces = runs.flatMap((run) => splitter.split(run));

  const source = await documentId(provenance);
  const { url } = clip.metadata;
  const fields = { ...(url && { url }), ...fieldsOf(clip, options.frontMatter) };
  const estimate = options.tokenizer === 'other' && { estimated: true as const };
  const repeats = new Map<string, number>();
  return locate(pieces, blocks).map(({ text, tokens, headings, pages }, index) => {
    const print = fingerprint(JSON.stringify(headings) + text);
    const repeat = repeats.get(print) ?? 0;
    repeats.set(print, repeat + 1);
    const id = `${source}-${print}-${repeat}`;
    return { id, documentId: source, index, ...fields, headings, pages, tokens, ...estimate, text };
  });
}
