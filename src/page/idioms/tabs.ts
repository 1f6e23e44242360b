import { hasClass, hasText, isTag, shortText } from '../../clip/inspect.ts';
import { childElements, element, find, findAll, type TreeElement, type TreeNode } from '../../clip/tree.ts';

type PanelsByRow = Map<TreeElement, TreeElement[]>;

/** Every tab's panel is in the copy, so each label moves from the row of tabs to the head of its panel. */
export function tabs(root: TreeElement): void {
  labelPanels(root, [], new Map());
}

/** `known` has the panels within each ancestor that has been searched. */
function labelPanels(parent: TreeElement, ancestors: TreeElement[], known: Map<TreeElement, PanelsByRow>): void {
  ancestors.push(parent);
  let previous: TreeElement | undefined;
  for (const node of parent.children) {
    if (node.type !== 'element') continue;
    if (isRow(node)) {
      const sets = ancestors.slice(-3).map((outer) => known.getOrInsertComputed(outer, panelsByRow));
      label(node, sets.map((set) => set.get(node) ?? []).toReversed());
    } else if (previous && isRowOfLabels(previous)) {
      labelChildren(previous, node);
    }
    previous = node;
    labelPanels(node, ancestors, known);
  }
  ancestors.pop();
}

function isRow(node: TreeElement): boolean {
  return node.properties.role === 'tablist' || hasClass(node, /tabbed-labels|nav-tabs|tabs?-(?:list|nav)\b/);
}

/** `candidates` are the panels that follow the row, within ever wider ancestors. */
function label(row: TreeElement, candidates: readonly TreeElement[][]): void {
  const labels = findAll(
    row,
    ({ tagName, properties }) => properties.role === 'tab' || /^(?:label|button|a)$/.test(tagName),
  );
  if (labels.length < 2 || labels.some((tab) => shortText(tab, 80) === undefined) || find(row, isPanel)) return;
  const panels = candidates.find(({ length }) => length >= labels.length)?.slice(0, labels.length);
  moveLabels(labels, panels ?? []);
}

function isRowOfLabels({ children }: TreeElement): boolean {
  return children.length > 1 && children.every((child) => isTag(child, 'label') || !hasText(child));
}

/** Tabs that are worked by radio buttons have no roles: a row of labels, then as many panels, of which one shows. */
function labelChildren(row: TreeElement, set: TreeElement): void {
  const labels = childElements(row).filter(hasText);
  const panels = childElements(set);
  if (labels.length > 1 && labels.length === panels.length && panels.filter(isClosed).length === labels.length - 1)
    moveLabels(labels, panels);
}

function isClosed(node: TreeNode): boolean {
  return node.type === 'element' ? node.children.some(isClosed) : node.type === 'text' && node.unseen === 'panel';
}

function moveLabels(labels: readonly TreeElement[], panels: readonly TreeElement[]): void {
  for (const [index, panel] of panels.entries()) {
    const tab = labels[index];
    if (!tab) continue;
    panel.children.unshift(element('p', [element('strong', tab.children)]));
    tab.children = [];
  }
}

function isPanel(node: TreeElement): boolean {
  return node.properties.role === 'tabpanel' || hasClass(node, /(?:^|\s)(?:tabbed-block|tab-pane|tab-panel)(?:\s|$)/);
}

/** The panels that follow each row of tabs, up to the next such row. */
function panelsByRow(outer: TreeElement): PanelsByRow {
  const sets: PanelsByRow = new Map();
  let panels: TreeElement[] = [];
  for (const part of findAll(outer, (node) => isPanel(node) || (isRow(node) && !find(node, isPanel)))) {
    if (isPanel(part)) panels.push(part);
    else sets.set(part, (panels = []));
  }
  return sets;
}
