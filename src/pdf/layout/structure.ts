import type { Tag } from './blocks.ts';
import type { Tags } from './line.ts';

/** A node of pdf.js's structure tree: an element, or with an `id` a piece of a page's content. */
export interface StructureNode {
  role?: string;
  id?: string;
  alt?: string;
  children?: StructureNode[];
}

const BLOCK_ROLE = /^(?:H[1-6]?|Title|P|LI|TOCI|Caption|Note|FENote|BlockQuote|Figure|T[DH])$/;
const HEADING_ROLE = /^(?:H[1-6]?|Title)$/;

/** The block that each piece of marked content belongs to. */
export function tagsOf(root: StructureNode | null): Tags {
  const tags = new Map<number, Tag>();
  let rank = 0;
  const visit = ({ role = '', id, children = [] }: StructureNode, outer: Tag | undefined): void => {
    const contentId = id?.split('_mc')[1];
    if (contentId) tags.set(Number(contentId), outer ?? { role: 'P', rank: rank++ });
    const startsBlock = BLOCK_ROLE.test(role) && !HEADING_ROLE.test(outer?.role ?? '');
    const tag = startsBlock ? { role, rank: rank++ } : outer;
    for (const child of children) visit(child, tag);
  };
  if (root) visit(root, undefined);
  return tags;
}

export function headingLevelOf(tag: Tag | undefined): number | undefined {
  return tag && HEADING_ROLE.test(tag.role) ? Number(tag.role.slice(1)) || 1 : undefined;
}
