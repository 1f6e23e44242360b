/** How a Clip becomes the final text or file. */
export interface OutputOptions {
  format: 'markdown' | 'jsonl' | 'text' | 'archive';
  /** Without it, a copy still says that it is partial or suspect. */
  frontMatter: boolean;
  chunking: 'heading' | 'size';
  /** The most tokens in a chunk. */
  chunkSize: number;
  /** Put before Markdown or plain text. */
  prompt: string;
  /** With `other`, counts are made with o200k_base and called estimates. */
  tokenizer: 'o200k_base' | 'cl100k_base' | 'other';
}

/** Where a Clip came from, for its record and its chunks. */
export interface Provenance {
  /** The same whenever one source is read, and different for two sources. Only its hash is given out. */
  identity: string;
  /** An ISO 8601 time. */
  capturedAt: string;
  /** The source as it is archived. It is fetched only for a record. */
  original?: { extension: string; content: Blob };
}

export type CountTokens = (text: string) => number;
