import type { ConvertOptions } from '../clip/clip.ts';
import type { Reading, Scope } from '../clip/reading.ts';
import { element, type TreeNode } from '../clip/tree.ts';
import { guard } from '../guard/guard.ts';
import { writeMarkdown } from '../markdown/write.ts';
import type { Count, Tokenizer } from '../tokens/count.ts';
import { convert } from './convert.ts';
import { cut } from './cut.ts';
import { countTokens } from './finish.ts';
import { omittedBy } from './scope.ts';

export interface Comparison {
  scopes: (Count & { scope: Scope })[];
  /** The visible text that the present scope leaves out, as Markdown. */
  leftOut: string;
}

export async function compareScopes(
  reading: Reading,
  options: ConvertOptions,
  tokenizer: Tokenizer,
): Promise<Comparison> {
  const scopes: Scope[] = ['auto', 'article', 'page'];
  if (reading.scopes?.hasSelection) scopes.unshift('selection');
  const counts = scopes.map(async (scope) => {
    const { markdown } = convert(reading, { ...options, scope, rules: options.rules && scope === options.scope });
    return { scope, ...(await countTokens(markdown, tokenizer)) };
  });
  return { scopes: await Promise.all(counts), leftOut: leftOutOf(reading, options) };
}

function leftOutOf(reading: Reading, options: ConvertOptions): string {
  const omitted = omittedBy(reading, options);
  const pieces: TreeNode[] = [];
  const gather = (node: TreeNode): void => {
    if (omitted.has(node)) pieces.push(node.type === 'element' ? { ...node, block: true } : node);
    else if (node.type === 'element') node.children.forEach(gather);
  };
  gather(reading.tree);
  const tree = element('div', pieces);
  const verdict = guard(tree, {}, new Set(), { flagged: 'keep', restored: [] });
  return writeMarkdown(cut(tree, new Set(), verdict), { links: false, images: false });
}
