import { strToU8, type Zippable, zipSync } from 'fflate';
import type { Provenance } from '../clip/output.ts';
import type { SourceRecord } from './record.ts';

/** Deflating these again takes seconds and saves next to nothing. */
const COMPRESSED = new Set(['pdf', 'docx', 'pptx', 'xlsx', 'epub']);

/** A ZIP of the Markdown, the record and the original. */
export async function archiveOf(markdown: string, record: SourceRecord, provenance: Provenance): Promise<Blob> {
  const files: Zippable = {
    'clip.md': strToU8(markdown),
    'record.json': strToU8(`${JSON.stringify(record, undefined, 2)}\n`),
  };
  if (provenance.original) {
    const { extension, content } = provenance.original;
    files[`original.${extension}`] = [await content.bytes(), { level: COMPRESSED.has(extension) ? 0 : 6 }];
  }
  return new Blob([zipSync(files, { mtime: provenance.capturedAt })], { type: 'application/zip' });
}
