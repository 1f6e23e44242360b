import type { Block } from '../layout/blocks.ts';
import type { StructureNode } from '../layout/structure.ts';

/** pdf.js gives `Alt` and `ActualText` under one name. On these elements it is a description. */
const DESCRIBED_ROLE = /^(?:Figure|Formula|Table|Link|Form|Annot)$/;
const MARKDOWN_BLOCK = /^(?:#{1,6} |[-*] |\|.*\||```)/m;

/** Takes out the lone invisible letter that an adaptive PDF hangs its Markdown on. */
export function takeCarriers(blocks: Block[]): { blocks: Block[]; hasCarrier: boolean } {
  const rest = blocks.filter(
    (block) => !(block.kind === 'concealed' && block.tag === 'Span' && block.text.length === 1),
  );
  return { blocks: rest, hasCarrier: rest.length < blocks.length };
}

/** Replacement text in the structure tree that is Markdown. */
export function layerInStructure(node: StructureNode | null): string | undefined {
  if (!node || DESCRIBED_ROLE.test(node.role ?? '')) return undefined;
  if (node.alt?.includes('\n') && MARKDOWN_BLOCK.test(node.alt)) return node.alt;
  return node.children?.flatMap((child) => layerInStructure(child) ?? []).join('\n\n') || undefined;
}
