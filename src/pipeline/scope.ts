import type { ConvertOptions } from '../clip/clip.ts';
import { hasText, isTag } from '../clip/inspect.ts';
import type { Reading } from '../clip/reading.ts';
import { childElements, findAll, type TreeElement, type TreeNode, visit } from '../clip/tree.ts';
import { selectArticle } from '../page/select/scopes.ts';

/** The outermost nodes that a scope leaves out. */
export function omittedBy({ tree, scopes }: Reading, options: ConvertOptions): Set<TreeNode> {
  const omitted = new Set<TreeNode>();
  if (!scopes) return omitted;
  const { scope, comments, rules } = options;
  if (scope === 'selection') {
    omitUnselected(tree, omitted);
  } else {
    const keepsOnlyMarked = rules && omitAllButKept(tree, omitted);
    const ids = new Set(
      scope === 'page' || keepsOnlyMarked
        ? []
        : scope === 'auto'
          ? scopes.auto
          : (scopes.article ??= selectArticle(tree)),
    );
    if (scope === 'auto' && comments) for (const id of scopes.comments.ids) ids.delete(id);
    visit(tree, (node) => {
      if ((node.id !== undefined && ids.has(node.id)) || (rules && node.properties.rule === 'drop')) omitted.add(node);
    });
  }
  if (omitted.size > 0) keepCitedNotes(tree, omitted);
  return omitted;
}

/** Whether a rule keeps anything within `parent`. If so, all else there is omitted. */
function omitAllButKept(parent: TreeElement, omitted: Set<TreeNode>): boolean {
  const kept = parent.children.filter(
    (node) => node.type === 'element' && (node.properties.rule === 'keep' || omitAllButKept(node, omitted)),
  );
  if (kept.length === 0) return false;
  for (const node of new Set(parent.children).difference(new Set(kept))) omitted.add(node);
  return true;
}

function omitUnselected(parent: TreeElement, omitted: Set<TreeNode>): void {
  for (const node of parent.children) {
    if (node.unselected) omitted.add(node);
    else if (node.type !== 'element') continue;
    else if (node.tagName === 'table' && selectedCells(node).length > 1) omitUnselectedRows(node, omitted);
    else omitUnselected(node, omitted);
  }
}

function isSelected(node: TreeNode): boolean {
  return !node.unselected && (node.type === 'element' ? node.children.some(isSelected) : hasText(node));
}

function selectedCells(table: TreeElement): TreeElement[] {
  return findAll(table, (node) => isTag(node, 'td', 'th')).filter(isSelected);
}

/** Part of a table is still a table: whole rows, under their header, with the cells that span down into them. */
function omitUnselectedRows(table: TreeElement, omitted: Set<TreeNode>): void {
  const rows = childElements(table).filter(({ tagName }) => tagName === 'tr');
  const selected = rows.map(isSelected);
  const firstBodyRow = rows.findIndex((row) => row.children.some((cell) => isTag(cell, 'td') && hasText(cell)));
  for (const [y, row] of rows.entries()) {
    if (selected[y] || y < firstBodyRow) continue;
    for (const cell of childElements(row)) {
      if (!selected.slice(y, y + (cell.properties.rowSpan ?? 1)).includes(true)) omitted.add(cell);
    }
  }
}

/** A note goes wherever its mark goes, though it may stand far from the main content. */
function keepCitedNotes(tree: TreeElement, omitted: Set<TreeNode>): void {
  const cited = new Set<string | undefined>();
  visit(tree, (node) => {
    if (node.tagName === 'note-ref' && !omitted.has(node)) cited.add(node.properties.note);
    return !omitted.has(node);
  });
  if (cited.size === 0) return;

  const keepAll = (node: TreeNode): void => {
    if (!isTag(node, 'button')) omitted.delete(node);
    if (node.type === 'element') node.children.forEach(keepAll);
  };
  /** Whether `node` holds a cited note. If so, it stays, and what it was omitted with is omitted piece by piece. */
  const uncover = (node: TreeElement, isOut: boolean): boolean => {
    if (node.tagName === 'note' && cited.has(node.properties.note)) {
      keepAll(node);
      return true;
    }
    const out = isOut || omitted.has(node);
    const holders = new Set<TreeNode>(childElements(node).filter((child) => uncover(child, out)));
    if (holders.size === 0) return false;
    omitted.delete(node);
    if (out) for (const child of node.children) if (!holders.has(child)) omitted.add(child);
    return true;
  };
  uncover(tree, false);
}
