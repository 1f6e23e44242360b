import type { Clip } from '../clip/clip.ts';
import { type Finding, type Level, levelOf } from '../clip/finding.ts';
import type { CountTokens, OutputOptions, Provenance } from '../clip/output.ts';
import type { Metadata, Scope } from '../clip/reading.ts';
import type { Threat } from '../clip/threat.ts';
import type { ConcealedReason, UnseenReason } from '../clip/tree.ts';
import { type BlockKind, blocksOf } from './blocks.ts';
import { documentId, sha256 } from './hash.ts';
import { type Notices, noticesOf } from './notices.ts';
import { locate } from './outline.ts';

/** Where a clip came from and what it holds. docs/record.md describes each field. */
export interface SourceRecord {
  version: 1;
  id: string;
  url?: string;
  capturedAt: string;
  metadata: Omit<Metadata, 'url'>;
  scope: Scope;
  notices: Notices;
  sha256: { original?: string; markdown: string; structure: string };
  tokens: { encoding: 'o200k_base' | 'cl100k_base'; estimated: boolean; markdown: number };
  guard: { level: Level; score: number; findings: RecordedFinding[] };
  blocks: RecordedBlock[];
}

/** A finding without its words, since a record may be fed to a model. */
export interface RecordedFinding {
  kind: Finding['visibility']['kind'];
  reason?: UnseenReason | ConcealedReason;
  threats: Threat[];
  score: number;
  removed: boolean;
  element?: number;
  page?: number;
  sha256: string;
}

export interface RecordedBlock {
  kind: BlockKind;
  level?: number;
  language?: string;
  pages?: number[];
  tokens: number;
  markdown: string;
}

export async function buildRecord(
  clip: Clip,
  { tokenizer }: OutputOptions,
  provenance: Provenance,
  count: CountTokens,
): Promise<SourceRecord> {
  const { url, ...metadata } = clip.metadata;
  const blocks = recordBlocks(clip.markdown, count);
  return {
    version: 1,
    id: await documentId(provenance),
    url,
    capturedAt: provenance.capturedAt,
    metadata,
    scope: clip.scope,
    notices: noticesOf(clip),
    sha256: {
      original: provenance.original && (await sha256(provenance.original.content)),
      markdown: await sha256(clip.markdown),
      structure: await sha256(blocks.map(({ kind, markdown }) => (kind === 'heading' ? markdown : kind)).join('\n')),
    },
    tokens: {
      encoding: tokenizer === 'other' ? 'o200k_base' : tokenizer,
      estimated: tokenizer === 'other',
      markdown: count(clip.markdown),
    },
    guard: {
      level: levelOf(clip.score),
      score: clip.score,
      findings: await Promise.all(clip.findings.map(recordFinding)),
    },
    blocks,
  };
}

export async function recordFinding(finding: Finding): Promise<RecordedFinding> {
  const { visibility, threats, score, removed, element, page, excerpt } = finding;
  return { ...visibility, threats, score, removed, element, page, sha256: await sha256(excerpt) };
}

function recordBlocks(source: string, count: CountTokens): RecordedBlock[] {
  const blocks = blocksOf(source);
  return locate(blocks, blocks).flatMap(({ kind, heading, fence, pages, start, end }) => {
    if (kind === 'page' || kind === 'item') return [];
    const markdown = source.slice(start, end);
    return {
      kind,
      level: heading?.level,
      language: fence?.language || undefined,
      pages: pages.length > 0 ? pages : undefined,
      tokens: count(markdown),
      markdown,
    };
  });
}
