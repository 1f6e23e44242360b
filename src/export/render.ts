import type { Clip } from '../clip/clip.ts';
import type { CountTokens, OutputOptions, Provenance } from '../clip/output.ts';
import { archiveOf } from './archive.ts';
import { chunksOf } from './chunks.ts';
import { fieldLines, fieldsOf } from './front-matter.ts';
import { joinSections, plainOutput } from './output.ts';
import { plainText } from './plain-text.ts';
import { buildRecord } from './record.ts';

export interface Output {
  /** For the clipboard. */
  text: string;
  /** The file to save, if it is more than the text. */
  file?: Blob;
  extension: string;
}

export async function renderOutput(
  clip: Clip,
  options: OutputOptions,
  provenance: Provenance,
  count: CountTokens,
): Promise<Output> {
  switch (options.format) {
    case 'markdown':
      return { text: plainOutput(clip, options), extension: 'md' };
    case 'jsonl': {
      const chunks = await chunksOf(clip, options, provenance, count);
      return { text: chunks.map(jsonLine).join(''), extension: 'jsonl' };
    }
    case 'text': {
      const fields = fieldLines(fieldsOf(clip, options.frontMatter));
      return { text: joinSections(options.prompt.trim(), fields, plainText(clip.markdown)), extension: 'txt' };
    }
    case 'archive': {
      const text = plainOutput(clip, options);
      const record = await buildRecord(clip, options, provenance, count);
      return { text, file: await archiveOf(text, record, provenance), extension: 'zip' };
    }
  }
}

/** JSON allows three line separators in a string at which some readers of lines would split it. */
function jsonLine(value: object): string {
  const escape = (separator: string): string => `\\u${separator.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replaceAll(/[\u0085\u2028\u2029]/g, escape)}\n`;
}
